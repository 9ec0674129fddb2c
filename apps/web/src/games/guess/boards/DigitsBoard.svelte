<!-- @component A row for every attempt at the code. The player's marks show on each digit, and nothing is worked out. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { answerMessage, digitsOf } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import Digit from "./Digit.svelte";
  import type { Notes } from "./notes.svelte.ts";
  import Pegs from "./Pegs.svelte";

  let { round, notes }: { round: GuessRound; notes: Notes } = $props();
  const { guesses, maxAttempts, length = 3 } = $derived(round);
  const last = $derived(guesses.at(-1));
</script>

<div class="middle latest">
  {#if last}
    {#key last.attempt}
      <b class="pop">{last.value}</b>
      <p class="pop" aria-hidden="true">
        <span><Pegs guess={{ placed: last.placed }} /> {t("page.guess.digits.placed")}</span>
        <span><Pegs guess={{ misplaced: last.misplaced }} /> {t("page.guess.digits.misplaced")}</span>
      </p>
    {/key}
  {:else}
    <p>{t("page.guess.digits.task", { length })}</p>
  {/if}
</div>
<ol class="bare" aria-label={t("page.guess.trail.guesses")} style:--rows={maxAttempts / 2}>
  {#each { length: maxAttempts }, index (index)}
    {const guess = $derived(guesses[index])}
    {#if guess}
      <li class="guess inline pop">
        <b dir="ltr">
          {#each digitsOf(guess.value) as digit (digit)}<Digit {digit} mark={notes.marks[digit]} />{/each}
        </b>
        <Pegs {guess} />
        <span class="visually-hidden">{t(answerMessage(guess))}</span>
      </li>
    {:else}
      <li class="vacant" aria-hidden="true"></li>
    {/if}
  {/each}
</ol>

<style>
  .latest {
    gap: 0.6rem;
    min-height: 3.1rem;
    flex-wrap: wrap;
  }
  .latest b {
    font-size: min(2.1rem, 12vw);
    letter-spacing: 0.05em;
  }
  p {
    display: grid;
    font-size: 1.1rem;
    font-weight: 500;
    line-height: 1.3;
    max-width: 100%;
  }
  ol {
    display: grid;
    grid-template: repeat(var(--rows), min(1.85rem, 9.25vw)) / repeat(2, minmax(0, 1fr));
    grid-auto-flow: column;
    gap: 0.2rem 0.3rem;
  }
  li {
    border-radius: 0.6rem;
  }
  .guess {
    gap: 0;
    justify-content: space-evenly;
    background: var(--sunken);
    font-size: min(1.2rem, 6vw);
    white-space: nowrap;
  }
</style>
