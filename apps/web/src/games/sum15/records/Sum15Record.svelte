<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { counted, LEVELS } from "@numberhall/rules";
  import { LEVEL_NAMES } from "../../../components/levels.ts";
  import Tile from "../../../ui/Tile.svelte";

  let { history }: { history: History } = $props();
</script>

<section class="card stack">
  <h2>Sum-15</h2>
  {#if history.rating}
    <p class="row">
      <span class="rating"><Tile tone="pink" tilt={-3}>{history.rating.rating}</Tile></span>
      <span>
        Your rating after {counted(history.rating.games, "game")}.
        <a href="leaderboard?board=rating&page=me">See your place</a>
      </span>
    </p>
  {:else}
    <p class="muted">Play a game against another person to get a rating.</p>
  {/if}
  <table aria-label="Against the computer">
    <thead>
      <tr>
        {#each ["Computer", "Won", "Drew", "Lost"] as label (label)}<th scope="col">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each LEVELS as level (level)}
        {const { won, drew, lost } = $derived(history.versus[level] ?? { won: 0, drew: 0, lost: 0 })}
        <tr><th scope="row">{LEVEL_NAMES[level]}</th><td>{won}</td><td>{drew}</td><td>{lost}</td></tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    --gap: 0.6rem;
  }
  .row {
    flex-wrap: nowrap;
  }
  .rating {
    font-size: 1.8rem;
  }
  table {
    border-collapse: collapse;
    text-align: center;
  }
  th {
    font-weight: 500;
  }
  thead {
    color: var(--muted);
    font-size: 0.9rem;
  }
  th:first-child {
    text-align: start;
  }
  tbody tr {
    border-top: 0.125rem solid var(--faint);
  }
  td {
    font-size: 1.4rem;
    font-weight: 600;
  }
</style>
