<!-- @component The range shrinking, a bar for each guess. -->
<script lang="ts">
  import { feedbackMessage, type Puzzle, type ReviewedGuess } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "../wording.ts";

  interface Props {
    title: string;
    puzzle: Puzzle;
    steps: ReviewedGuess[];
    tone: "sun" | "grape";
  }

  let { title, puzzle, steps, tone }: Props = $props();
  const share = (value: number): number => ((value - puzzle.min) / (puzzle.max - puzzle.min + 1)) * 100;
</script>

<div class="funnel">
  <h3><bdi>{title}</bdi></h3>
  <ol class="bare" aria-label={title}>
    {#each steps as { value, feedback, low, high, before, after, wasted, attempt } (attempt)}
      {const look = $derived(FEEDBACK_LOOK[feedback])}
      <li>
        <div class="track" aria-hidden="true">
          <div
            class="window"
            style:left="{share(low)}%"
            style:right="{100 - share(high + 1)}%"
            style:background="var(--{tone})"
          ></div>
          <i style:left="{share(value + 0.5)}%"></i>
        </div>
        <div class="facts">
          <Tile tone={look.tone}>{formatNumber(value)}<Icon name={look.icon} /></Tile>
          <span class="visually-hidden">{t(feedbackMessage(feedback))}</span>
          {#if wasted}
            <small>
              <b class="problem">{t("page.guess.review.wasted")}</b>
              {t("page.guess.review.left", { after })}
            </small>
          {:else if feedback === "correct"}
            <small>{t("page.guess.review.chance", { before })}</small>
          {:else}
            <small><Sentence key="page.guess.review.narrowed" {after} {before} /></small>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</div>

<style>
  .funnel {
    container-type: inline-size;
    min-width: 0;
    padding: 0.6rem clamp(0.45rem, 2vw, 0.9rem);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  h3 {
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  li {
    margin-top: 0.7rem;
  }
  .track {
    position: relative;
    height: 0.6rem;
    border-radius: 1rem;
    background: var(--faint);
  }
  .window {
    position: absolute;
    inset-block: -0.15rem;
    min-width: 0.55rem;
    margin-inline: -0.2rem;
    border: var(--border);
    border-radius: 0.4rem;
    animation: close-in 0.6s ease-out;
  }
  i {
    position: absolute;
    top: 0.7rem;
    width: 0.7rem;
    height: 0.45rem;
    background: var(--text);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    translate: -50%;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2rem 0.3rem;
    margin-top: 0.65rem;
  }
  small {
    line-height: 1.15;
  }
  @container (max-width: 14rem) {
    small {
      width: 100%;
    }
  }
  @keyframes close-in {
    from {
      left: 0;
      right: 0;
    }
  }
</style>
