<!-- @component One player's guesses beside what halving would have done. -->
<script lang="ts">
  import { formatNumber, hintText, reviewGuesses, type Puzzle } from "@numberhall/rules";
  import Icon from "../../../ui/Icon.svelte";
  import Funnel from "./Funnel.svelte";

  interface Props {
    puzzle: Puzzle;
    secret: number;
    values: readonly number[];
    /** Left out for the viewer's own guesses. */
    name?: string;
    /** A replay shows only this many guesses, and keeps the verdict for the end. */
    upTo?: number;
  }

  let { puzzle, secret, values, name, upTo = Infinity }: Props = $props();
  const { steps, bisection, verdict } = $derived(reviewGuesses(puzzle, secret, values));
  const ended = $derived(upTo >= steps.length);
  const shown = $derived(steps.slice(0, upTo));
  // Someone who never got a hint still learns the trick, from the one that halving got.
  const lesson = $derived([...shown, ...(ended ? bisection : [])].find(({ trick }) => trick));
</script>

{#if ended}
  <p class="verdict">
    {#if name}<b>Our verdict for <bdi>{name}</bdi>:</b>{/if}
    {verdict}
  </p>
{/if}
<div class="pair">
  <Funnel title={name ?? "You"} {puzzle} steps={shown} tone="sun" />
  <Funnel title="Halving" {puzzle} steps={ended ? bisection : bisection.slice(0, upTo)} tone="grape" />
</div>
<small class="muted">
  Each bar is what was still possible before the guess, and the arrow under it is the guess. A wasted guess
  went on a number already ruled out. Halving always takes the middle.
</small>
{#if lesson?.hint}
  <div class="trick">
    <h3><Icon name="bulb" /> Work the hint backwards</h3>
    <p>After {formatNumber(lesson.value)}: “{hintText(lesson.hint)}”</p>
    <p><b>{lesson.trick}</b></p>
  </div>
{/if}

<style>
  .verdict {
    font-size: 1.2rem;
    font-weight: 500;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  .trick {
    display: grid;
    gap: 0.4rem;
    padding: 0.8rem 1rem;
    border: var(--border);
    border-radius: var(--radius);
    background: var(--mint);
    color: var(--ink);
  }
</style>
