<!-- @component One player's accuracy, its lesson, and their guesses beside the most accurate play. -->
<script lang="ts">
  import {
    accuracyOf,
    bestPlay,
    gradeGuesses,
    gradePuzzles,
    lessonOf,
    shortHintMessage,
    weakestOf,
    type GradedGuess,
    type Played,
    type Puzzle,
  } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Answer from "../Answer.svelte";
  import { lessonText, toneFor } from "../grades.ts";
  import HintNote from "../HintNote.svelte";
  import SecretList from "../SecretList.svelte";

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
  const puzzles = $derived(gradePuzzles(played));
  const all = $derived(puzzles.flatMap(({ steps }) => steps));
  const accuracy = $derived(accuracyOf(all));
  const found = $derived(all.filter(({ feedback }) => feedback === "correct").length);
  const ended = $derived(upTo >= all.length);
  const reached = $derived(puzzles.find(({ steps }) => steps.some((step) => step === all[upTo - 1])));
  let current = $derived((ended ? weakestOf(puzzles) : reached) ?? puzzles[0]);
  const shown = $derived(current?.steps.filter((step) => all.indexOf(step) < upTo) ?? []);
  const best = $derived.by(() => {
    if (!current) return [];
    const { puzzle, hidden } = current;
    return gradeGuesses({ puzzle, hidden, values: bestPlay(puzzle, hidden) });
  });
  // Nobody scrolls a projector, so a long round is set smaller. Everything is counted in the room that a guess takes.
  const size = $derived.by(() => {
    const linesOf = (steps: readonly GradedGuess[]): number =>
      steps.length + 0.6 * steps.filter(({ hint }) => hint).length;
    const above = (hinted ? 4 : 0) + (puzzles.length > 1 ? 4 : 0);
    return Math.min(1.15, 11 / (Math.max(linesOf(shown), linesOf(best)) + above));
  });
  // Someone who never got a hint still learns the trick, from the one that halving got.
  const hinted = $derived([...shown, ...(ended ? best : [])].find(({ trick }) => trick));
</script>

<!-- What was left shrinking, a bar for each guess. Higher or lower leaves a range, and the others only a count. -->
{#snippet column(title: string, puzzle: Puzzle, steps: readonly GradedGuess[], graded: boolean)}
  {const isRange = $derived(puzzle.variant !== "lie" && puzzle.variant !== "digits")}
  {const slot = $derived(puzzle.places ? 0 : 1)}
  {const share = (value: number): number => ((value - puzzle.min) / (puzzle.max - puzzle.min + slot)) * 100}
  <div class={["inset", "steps", { graded }]}>
    <h3><bdi>{title}</bdi></h3>
    <ol class="bare" aria-label={title}>
      {#each steps as step (step.attempt)}
        {const { value, feedback, low, high, before, after, fault, best } = $derived(step)}
        {const accuracy = $derived(accuracyOf([step]) ?? 0)}
        <li>
          <div class="track" dir="ltr" aria-hidden="true">
            <div
              class="window"
              style:left="{isRange ? share(low) : 0}%"
              style:right="{100 - (isRange ? share(high + slot) : (before / (steps[0]?.before ?? 1)) * 100)}%"
              style:background={graded ? "var(--sun)" : "var(--grape)"}
            ></div>
            {#if isRange}<i style:left="{share(value + slot / 2)}%"></i>{/if}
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
          <div class="hint"><HintNote guess={step} /></div>
        </li>
      {/each}
    </ol>
  </div>
{/snippet}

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
        <!-- Where each secret can be chosen, its sentence goes with it. -->
        {puzzles.length > 1 && !projected
          ? t("page.guess.sprint.found", { found })
          : lessonText(puzzles, !name)}
      </span>
    </p>
  {/if}
  {#if hinted?.hint && hinted.trick}
    <div class="stack tighter callout trick">
      <h3><Icon name="bulb" /> {t("page.guess.review.trick")}</h3>
      <p>
        {t("page.guess.review.hint", {
          played: shown.includes(hinted),
          value: hinted.value,
          hint: t(shortHintMessage(hinted.hint)),
        })}
      </p>
      <p><b>{t(hinted.trick)}</b></p>
    </div>
  {/if}
  {#if puzzles.length > 1}
    {#if ended}
      <SecretList
        {puzzles}
        chosen={current}
        onchoose={projected ? undefined : (chosen) => (current = chosen)}
      />
    {/if}
    {#if !projected}
      <p aria-live={ended ? "polite" : undefined}>
        <b class="block">
          {t("page.guess.range", { low: puzzle.min, high: puzzle.max })}
        </b>
        {#if ended}{t(lessonOf(steps, puzzle, !name))}{/if}
      </p>
    {/if}
  {/if}
  <div class="pair" style:font-size={projected ? `${size}rem` : undefined}>
    {@render column(name ?? t("page.players.self"), puzzle, shown, true)}
    {@render column(
      t("page.guess.review.halving", { variant }),
      puzzle,
      ended ? best : best.slice(0, shown.length),
      false,
    )}
  </div>
  {#if !projected}<small class="muted">{t("page.guess.review.legend", { variant })}</small>{/if}
{/if}

<style>
  .result {
    gap: 0.7rem;
    font-size: min(1.9rem, 12vw);
    flex-wrap: wrap;
  }
  .result span {
    font-size: 1.1rem;
    font-weight: 500;
    line-height: 1.2;
    flex: 1 1 8rem;
    min-width: 0;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
    gap: 0.4rem;
  }
  .trick {
    padding: 0.8rem min(1rem, 5vw);
    background: var(--mint);
  }
  .steps {
    container-type: inline-size;
    min-width: 0;
    padding: 0.6rem clamp(0.45rem, 2vw, 0.9rem);
  }
  .steps h3 {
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
  .facts small {
    line-height: 1.15;
  }
  .hint :global(small) {
    margin-top: 0.15em;
  }
  .best {
    color: var(--link);
    font-weight: 600;
    white-space: nowrap;
  }
  @container (max-width: 20rem) {
    .facts small {
      width: 100%;
    }
  }
  /* With room to spare each guess takes one line, so that twelve fit on a projector. */
  @container (min-width: 24rem) {
    li {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0 0.8em;
      margin-top: 0.3em;
    }
    .hint {
      grid-column: 1 / -1;
      text-align: end;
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
    .facts small {
      width: 14.9em;
      text-align: end;
    }
    .graded small {
      width: 11.5em;
    }
  }
  @keyframes close-in {
    from {
      left: 0;
      right: 0;
    }
  }
</style>
