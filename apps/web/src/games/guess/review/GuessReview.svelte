<!-- @component One player's accuracy, its lesson, and their guesses beside the most accurate play. -->
<script lang="ts">
  import {
    accuracyOf,
    bestPlay,
    gradeGuesses,
    hintMessage,
    lessonOf,
    type Played,
  } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import Picker from "../../../components/replay/Picker.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { grade, toneFor, weakestOf, type Graded } from "../grades.ts";
  import GuessSteps from "./GuessSteps.svelte";

  interface Props {
    played: readonly Played[];
    /** Left out for the viewer's own guesses. */
    name?: string;
    /** A replay shows only this many guesses, and keeps the lesson for the end. */
    upTo?: number;
    /** On the big screen, which has no room for the small print. */
    projected?: boolean;
  }

  let { played, name, upTo = Infinity, projected = false }: Props = $props();
  const puzzles = $derived(grade(played));
  const all = $derived(puzzles.flatMap(({ steps }) => steps));
  const accuracy = $derived(accuracyOf(all));
  const ended = $derived(upTo >= all.length);
  const reached = $derived(puzzles.find(({ steps }) => steps.some((step) => step === all[upTo - 1])));
  let current = $derived((ended ? weakestOf(puzzles) : reached) ?? puzzles[0]);
  const shown = $derived(current?.steps.filter((step) => all.indexOf(step) < upTo) ?? []);
  const best = $derived.by(() => {
    if (!current) return [];
    const { puzzle, hidden } = current;
    return gradeGuesses({ puzzle, hidden, values: bestPlay(puzzle, hidden) });
  });
  // Nobody scrolls a projector, so a long round is set smaller. The trick takes the room of four guesses.
  const size = $derived(
    Math.min(1.15, 11 / (Math.max(shown.length, best.length) + (best.some(({ trick }) => trick) ? 4 : 0))),
  );
  // Someone who never got a hint still learns the trick, from the one that halving got.
  const hinted = $derived([...shown, ...(ended ? best : [])].find(({ trick }) => trick));
  const legName = ({ puzzle: { max }, steps }: Graded, index: number): string =>
    t("page.guess.sprint.leg", { number: index + 1, max, accuracy: accuracyOf(steps) ?? 0 });
</script>

{#if current}
  {const { puzzle, steps } = $derived(current)}
  {const variant = $derived(puzzle.variant ?? "plain")}
  {#if ended}
    <p class="inline result">
      {#if accuracy !== undefined}
        <Tile tone={toneFor(accuracy)} tilt={-3}>{t("page.guess.accuracy.percent", { accuracy })}</Tile>
      {/if}
      <span>
        {#if accuracy !== undefined}<b class="block">{t("page.guess.accuracy.whose", { own: !name })}</b>{/if}
        {t(lessonOf(steps, puzzle, !name))}
      </span>
    </p>
  {/if}
  {#if hinted?.hint && hinted.trick}
    <div class="stack tighter callout trick">
      <h3><Icon name="bulb" /> {t("page.guess.review.trick")}</h3>
      <p>{t("page.guess.review.hint", { value: hinted.value, hint: t(hintMessage(hinted.hint)) })}</p>
      <p><b>{t(hinted.trick)}</b></p>
    </div>
  {/if}
  {#if ended && !projected}
    <Picker label={t("page.guess.sprint.secret")} items={puzzles} nameOf={legName} bind:chosen={current} />
  {/if}
  <div class="pair" style:font-size={projected ? `${size}rem` : undefined}>
    <GuessSteps title={name ?? t("page.players.self")} {puzzle} steps={shown} graded />
    <GuessSteps
      title={t("page.guess.review.halving", { variant })}
      {puzzle}
      steps={ended ? best : best.slice(0, shown.length)}
    />
  </div>
  {#if !projected}<small class="muted">{t("page.guess.review.legend", { variant })}</small>{/if}
{/if}

<style>
  .result {
    gap: 0.7rem;
    font-size: 1.9rem;
  }
  .result span {
    font-size: 1.1rem;
    font-weight: 500;
    line-height: 1.2;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }
  .trick {
    padding: 0.8rem 1rem;
    background: var(--mint);
  }
</style>
