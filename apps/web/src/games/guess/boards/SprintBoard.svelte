<!-- @component The current secret, under a ladder of the ranges. A secret that ends gives way to the next at once. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { attemptMessage, isFound, legPuzzle } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import RangeBoard from "./RangeBoard.svelte";

  const RUNGS = 7;

  let { round }: { round: GuessRound } = $props();
  const { guesses, previous, min, max, standing } = $derived(round);
  const found = $derived(standing?.found ?? 0);
  // Past the top of the ladder, it slides along with the player.
  const rungs = $derived(Array.from({ length: RUNGS }, (_, index) => index + Math.max(0, found + 1 - RUNGS)));
</script>

<ol class="bare" aria-hidden="true">
  {#each rungs as rung (rung)}
    <li class={["cell", { done: rung < found, current: rung === found }]}>
      {#if rung < found}<Icon name="check" />{:else}{legPuzzle(rung).max}{/if}
    </li>
  {/each}
</ol>
<RangeBoard {round}>
  {#if previous}
    {const hit = $derived(isFound(previous))}
    <Tile tone={hit ? "mint" : "grape"} tilt={-4}>{formatNumber(previous.secret)}</Tile>
    {t("page.guess.sprint.next", { hit, min, max })}
  {:else}
    {t("page.guess.sprint.first", { min, max })}
  {/if}
</RangeBoard>
<p class="inline apart muted">
  <span>{t(attemptMessage(guesses.length, round.maxAttempts))}</span>
  {#if standing?.place && round.racing > 1}
    {#key standing.place}
      <b class="tag pop">{t("page.guess.outcome.place", { place: standing.place, racing: round.racing })}</b>
    {/key}
  {/if}
</p>

<style>
  ol {
    display: flex;
    gap: 0.2rem;
  }
  li {
    flex: 1;
    height: 1.6rem;
    border-radius: 0.5rem;
    background: var(--sunken);
    font-size: 0.85rem;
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
  p {
    min-height: 1.6rem;
  }
</style>
