<!-- @component A question's line, with only its ends labelled. It runs left to right in every language, `--inset` from each side. -->
<script lang="ts">
  import type { Question } from "@numberhall/rules/estimate";
  import type { Snippet } from "svelte";
  import { numberText } from "../../app/numbers.ts";
  import { guideOf, shareOf, ticksOf } from "./numbers.ts";
  import { endsOf } from "./wording.ts";

  interface Props {
    question: Question;
    /** Adds the marks that would have helped with a `line`. */
    guided?: boolean;
    /** Lies on the line, whose width is 100%. */
    children?: Snippet;
  }

  let { question, guided = false, children }: Props = $props();
  const ticks = $derived(guided && question.kind === "line" ? ticksOf(question, guideOf(question).step) : []);
  /** One round number near the middle is enough to count from, and keeps clear of the ends' labels. */
  const landmark = $derived(
    ticks
      .filter((tick) => Math.abs(shareOf(question, tick) - 0.5) < 0.21)
      .filter((tick) => !guideOf(question).fraction || Number.isInteger(tick))
      .sort(
        (a, b) =>
          Number(b === 0) - Number(a === 0) ||
          Math.abs(shareOf(question, a) - 0.5) - Math.abs(shareOf(question, b) - 0.5),
      )[0],
  );
</script>

<div class="axis" dir="ltr">
  <div class={["track", question.kind]}>
    {#each ticks as tick (tick)}
      <i class="pop" style:left="{100 * shareOf(question, tick)}%">
        {#if tick === landmark}<small aria-hidden="true">{numberText(tick)}</small>{/if}
      </i>
    {/each}
    {@render children?.()}
  </div>
  <div class={["ends", { words: question.kind === "scale" }]}>
    {#each endsOf(question) as end, index (index)}
      <b dir={question.kind === "scale" ? "auto" : "ltr"} translate={question.unit ? "no" : undefined}>
        {end}
      </b>
    {/each}
  </div>
</div>

<style>
  .axis {
    font-size: min(1em, 6vw);
  }
  .track {
    position: relative;
    height: 0.6em;
    margin-inline: var(--inset, 1.3em);
    border-block: var(--border);
    background: var(--mint);
  }
  .scale {
    background: linear-gradient(to right, var(--sky), var(--grape), var(--coral));
  }
  .track::before,
  .track::after,
  i {
    position: absolute;
    inset-block: -0.5em;
    width: 0.24em;
    margin-left: -0.12em;
    border-radius: 0.12em;
    background: var(--text);
    content: "";
    forced-color-adjust: none;
  }
  .track::before {
    left: 0;
  }
  .track::after {
    left: 100%;
  }
  i {
    inset-block: -0.35em;
    width: 0.14em;
    margin-left: -0.07em;
    font-style: normal;
  }
  small {
    position: absolute;
    top: 105%;
    left: 50%;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 500;
    translate: -50%;
    white-space: nowrap;
  }
  .ends {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: space-between;
    gap: 1em;
    margin-top: 0.45em;
    line-height: 1.1;
  }
  b {
    min-width: calc(2 * var(--inset, 1.3em));
    font-size: 1.15em;
    text-align: center;
  }
  .words b {
    min-width: auto;
    font-size: min(1.05em, 4.8vw);
  }
</style>
