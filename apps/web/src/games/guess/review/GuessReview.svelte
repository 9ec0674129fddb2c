<!-- @component One player's guesses beside what halving would have done. -->
<script lang="ts">
  import { hintMessage, reviewGuesses, type Puzzle } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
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
    {#if name}<b>
        <Sentence key="page.guess.review.verdictFor">{#snippet player()}<bdi>{name}</bdi>{/snippet}</Sentence>
      </b>{/if}
    {t(verdict)}
  </p>
{/if}
<div class="pair">
  <Funnel title={name ?? t("page.players.self")} {puzzle} steps={shown} tone="sun" />
  <Funnel
    title={t("page.guess.review.halving")}
    {puzzle}
    steps={ended ? bisection : bisection.slice(0, upTo)}
    tone="grape"
  />
</div>
<small class="muted">
  {t("page.guess.review.legend")}
</small>
{#if lesson?.hint && lesson.trick}
  <div class="trick">
    <h3><Icon name="bulb" /> {t("page.guess.review.trick")}</h3>
    <p>{t("page.guess.review.hint", { value: lesson.value, hint: t(hintMessage(lesson.hint)) })}</p>
    <p><b>{t(lesson.trick)}</b></p>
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
