<!-- @component The latest answer in large type, or before the first guess the task, over the number line. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import {
    attemptMessage,
    feedbackMessage,
    hintMessage,
    isFound,
    legPuzzle,
    LIE_WITHIN,
  } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "../../feedback.ts";
  import Answer from "../Answer.svelte";
  import { placesText } from "../wording.ts";
  import type { Notes } from "./notes.svelte.ts";
  import NumberLine from "./NumberLine.svelte";

  const RUNGS = 7;

  let { round, notes, intro }: { round: GuessRound; notes: Notes; intro: string | undefined } = $props();
  const { variant, guesses, previous, min, max, standing } = $derived(round);
  const last = $derived(guesses.at(-1));
  const hint = $derived(guesses.findLast((guess) => guess.hint));
  // The number line follows what the player believes, and finds no lie for them.
  const believed = $derived(guesses.filter(({ attempt }) => !notes.marks[attempt]));
  const found = $derived(standing?.found ?? 0);
  // A sprint shows a ladder of its ranges. Past the top, the ladder slides along with the player.
  const rungs = $derived(Array.from({ length: RUNGS }, (_, index) => index + Math.max(0, found + 1 - RUNGS)));
</script>

{#if variant === "sprint"}
  <ol class="bare" aria-hidden="true">
    {#each rungs as rung (rung)}
      <li class={["cell", { done: rung < found, current: rung === found }]}>
        {#if rung < found}<Icon name="check" />{:else}{legPuzzle(rung).max}{/if}
      </li>
    {/each}
  </ol>
{/if}
{#key last?.attempt}
  <p class={["latest row centred pop", { task: !last, small: variant === "lie" }]}>
    {#if last}
      {const { tone, icon } = $derived(FEEDBACK_LOOK[last.feedback])}
      <Tile {tone} tilt={-4}>{formatNumber(last.value)}</Tile>
      <span>{t(feedbackMessage(last.feedback))} <Icon name={icon} /></span>
    {:else if variant === "lie"}
      {t("page.guess.lie.task")}
    {:else if previous}
      <!-- In a sprint, a secret that ends gives way to the next at once. -->
      {const hit = $derived(isFound(previous))}
      <Tile tone={hit ? "mint" : "grape"} tilt={-4}>{formatNumber(previous.secret)}</Tile>
      {t("page.guess.sprint.next", { hit, min, max })}
    {:else if variant === "sprint"}
      {t("page.guess.sprint.first", { min, max })}
    {:else}
      {t("page.guess.task", { allowed: round.allowed, min, max })}
    {/if}
  </p>
{/key}
<NumberLine round={{ ...round, guesses: variant === "lie" ? believed : guesses }} />
{#if round.places}<small class="centred">{placesText(round)}</small>{/if}
{#if variant === "lie"}
  <div class="suspects" role="group" aria-label={t("page.guess.lie.suspects")}>
    <small aria-hidden="true">{t("page.guess.lie.suspects")}</small>
    {#each { length: LIE_WITHIN }, index (index)}
      {const guess = $derived(guesses[index])}
      {#if guess}
        {const doubted = $derived(notes.marks[guess.attempt] !== undefined)}
        <button
          type="button"
          class="bare cell pop"
          aria-pressed={doubted}
          onclick={() => notes.cycle(guess.attempt, ["doubted"])}
        >
          <span class="visually-hidden">{t("page.guess.lie.doubt")}</span>
          <span class="said"><Answer {guess} /></span>
          {#if doubted}<span class="mask pop"><Icon name="mask" /></span>{/if}
        </button>
      {:else}
        <span class="cell vacant muted"><Icon name="mask" /></span>
      {/if}
    {/each}
  </div>
  <div class="middle true">
    <small>{t("page.guess.lie.later", { any: guesses.length > LIE_WITHIN })}</small>
    {#each guesses.slice(LIE_WITHIN) as guess (guess.attempt)}<span class="pop">
        <Answer {guess} />
      </span>{/each}
  </div>
{:else if variant === "sprint"}
  <p class="inline apart muted attempt">
    <span>{t(attemptMessage(guesses.length, round.maxAttempts))}</span>
    {#if standing?.place && round.racing > 1}
      {#key standing.place}
        <b class="tag pop">
          {t("page.guess.outcome.place", { place: standing.place, racing: round.racing })}
        </b>
      {/key}
    {/if}
  </p>
{:else if hint?.hint}
  <p class="hint tall">
    <Icon name="bulb" /> <b>{t("page.guess.hintAfter", { value: hint.value })}</b>
    {t(hintMessage(hint.hint))}
  </p>
{:else if round.hints !== "none"}
  <p class="hint tall promised">{intro ?? t("page.guess.hintPromised")}</p>
{:else if intro}
  <p class="hint">{intro}</p>
{/if}

<style>
  .latest {
    gap: 0.2em 0.4em;
    min-height: clamp(3.3rem, 14vw, 4.75rem);
    font-size: clamp(min(1.7rem, 9vw), 8.5vw, 2.9rem);
    font-weight: 700;
    line-height: 1.1;
  }
  .task {
    font-size: clamp(min(1.3rem, 9vw), 6vw, 1.8rem);
    font-weight: 600;
    text-wrap: balance;
  }
  @media (max-height: 30rem) and (min-width: 36rem) {
    .latest {
      min-height: 2.9rem;
      font-size: 1.6rem;
    }
    .task {
      font-size: 1.25rem;
    }
  }
  .small {
    min-height: 2.7rem;
    font-size: min(1.6rem, 9vw);
  }
  .small.task {
    font-size: min(1.15rem, 9vw);
  }
  .hint {
    padding: 0.35rem 0.6rem;
    border-radius: 0.75rem;
    background: var(--grape);
    color: var(--ink);
    font-size: 0.95rem;
    line-height: 1.2;
  }
  /* Room for the longest hint is kept from the start, so that the keys never move under a thumb. */
  .tall {
    align-content: center;
    min-height: 4.15rem;
  }
  .promised {
    background: var(--sunken);
    color: var(--text);
    text-align: center;
  }
  .suspects {
    display: grid;
    grid-template: auto 2.75rem / repeat(5, minmax(0, 1fr));
    gap: 0.1rem 0.2rem;
  }
  .suspects small {
    grid-column: 1 / -1;
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
  }
  .suspects .cell {
    border-radius: 0.6rem;
    font-size: min(1.15rem, 5.75vw);
  }
  button {
    position: relative;
  }
  [aria-pressed="true"] .said {
    filter: grayscale(1);
    rotate: -10deg;
  }
  .mask {
    position: absolute;
    inset: -0.2rem -0.1rem auto auto;
    display: flex;
    padding: 0.1rem;
    border-radius: 1rem;
    background: var(--text);
    color: var(--page);
    font-size: 1rem;
  }
  .true {
    gap: 0.15rem;
    min-height: 1.6rem;
    font-size: 0.9rem;
    flex-wrap: wrap;
  }
  ol {
    display: flex;
    gap: 0.2rem;
  }
  li {
    flex: 1;
    height: 1.6rem;
    border-radius: 0.5rem;
    background: var(--sunken);
    font-size: min(0.85rem, 4.25vw);
    transition: background 0.3s;
  }
  .done,
  .current {
    background: var(--mint);
    color: var(--ink);
  }
  .current {
    outline: var(--border);
    background: var(--sun);
    font-weight: 700;
  }
  .attempt {
    min-height: 1.6rem;
    flex-wrap: wrap;
  }
</style>
