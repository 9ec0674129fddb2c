<!-- @component A line-up of the five suspects. The number line follows what the player believes, and finds no lie for them. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { LIE_WITHIN } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Answer from "../Answer.svelte";
  import type { Notes } from "./notes.svelte.ts";
  import RangeBoard from "./RangeBoard.svelte";

  let { round, notes }: { round: GuessRound; notes: Notes } = $props();
  const { guesses } = $derived(round);
  const believed = $derived(guesses.filter(({ attempt }) => !notes.marks[attempt]));
</script>

<RangeBoard {round} {believed}>{t("page.guess.lie.task")}</RangeBoard>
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
  {#each guesses.slice(LIE_WITHIN) as guess (guess.attempt)}<span class="pop"><Answer {guess} /></span>{/each}
</div>

<style>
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
  .cell {
    border-radius: 0.6rem;
    font-size: 1.15rem;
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
  }
</style>
