<!-- @component What was left shrinking, a bar for each guess. Higher or lower leaves a range, and the others only a count. -->
<script lang="ts">
  import { accuracyOf, type GradedGuess, type Puzzle } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Answer from "../Answer.svelte";

  interface Props {
    title: string;
    puzzle: Puzzle;
    steps: GradedGuess[];
    /** Whether each guess shows its accuracy. */
    graded?: boolean;
  }

  let { title, puzzle, steps, graded = false }: Props = $props();
  const isRange = $derived(puzzle.variant !== "lie" && puzzle.variant !== "digits");
  const share = (value: number): number => ((value - puzzle.min) / (puzzle.max - puzzle.min + 1)) * 100;
</script>

<div class={["inset", "steps", { graded }]}>
  <h3 class="truncated"><bdi>{title}</bdi></h3>
  <ol class="bare" aria-label={title}>
    {#each steps as step (step.attempt)}
      {const { value, feedback, low, high, before, after, fault, best } = $derived(step)}
      {const accuracy = $derived(accuracyOf([step]) ?? 0)}
      <li>
        <div class="track" dir="ltr" aria-hidden="true">
          <div
            class="window"
            style:left="{isRange ? share(low) : 0}%"
            style:right="{100 - (isRange ? share(high + 1) : (before / (steps[0]?.before ?? 1)) * 100)}%"
            style:background={graded ? "var(--sun)" : "var(--grape)"}
          ></div>
          {#if isRange}<i style:left="{share(value + 0.5)}%"></i>{/if}
        </div>
        <div class="inline apart facts">
          <span class="answer"><Answer guess={step} /></span>
          {#if graded}<b class="grade">{t("page.guess.accuracy.percent", { accuracy })}</b>{/if}
          <small>
            {#if step.lie}<b class="problem"><Icon name="mask" /> {t("page.guess.lie.thisOne")}</b>{/if}
            {#if fault}
              <b class="problem">{t("page.guess.review.fault", { fault })}</b>
            {:else if feedback === "correct"}
              {t("page.guess.review.chance", { before, counted: puzzle.variant !== "lie" })}
            {:else}
              <Sentence key="page.guess.review.narrowed" {after} {before} />
            {/if}
            {#if graded && accuracy < 100}
              <span class="best">{t("page.guess.accuracy.best", { best: formatNumber(best.value) })}</span>
            {/if}
          </small>
        </div>
      </li>
    {/each}
  </ol>
</div>

<style>
  .steps {
    container-type: inline-size;
    min-width: 0;
    padding: 0.6rem clamp(0.45rem, 2vw, 0.9rem);
  }
  h3 {
    line-height: 1.3;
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
    transform: translateX(-50%);
  }
  .facts {
    flex-wrap: wrap;
    gap: 0.2rem 0.3rem;
    margin-top: 0.65rem;
  }
  small {
    line-height: 1.15;
  }
  .best {
    color: var(--link);
    font-weight: 600;
    white-space: nowrap;
  }
  @container (max-width: 20rem) {
    small {
      width: 100%;
    }
  }
  /* With room to spare each guess takes one line, so that twelve fit on a projector. */
  @container (min-width: 24rem) {
    li {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.8em;
      margin-top: 0.3em;
    }
    .facts {
      flex-wrap: nowrap;
      margin-top: 0;
    }
    .answer {
      min-width: 3.2em;
    }
    .grade {
      min-width: 2.4em;
      text-align: end;
    }
    .graded small {
      width: 11.5em;
    }
    small {
      width: 14.9em;
      text-align: end;
    }
  }
  @keyframes close-in {
    from {
      left: 0;
      right: 0;
    }
  }
</style>
