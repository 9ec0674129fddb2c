<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { LEVELS } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import Tile from "../../../ui/Tile.svelte";
  import { computer } from "./boards.ts";

  let { history }: { history: History } = $props();
</script>

<section class="card stack tight">
  <h2>{t("page.sum15.title")}</h2>
  {#if history.rating}
    <p class="inline">
      <span class="rating"><Tile tone="pink" tilt={-3}>{history.rating.rating}</Tile></span>
      <span>
        {t("page.sum15.record.rating", { games: history.rating.games })}
        <a href="leaderboard?board=rating&page=me">{t("page.boards.yourPlace")}</a>
      </span>
    </p>
  {:else}
    <p class="muted">{t("page.sum15.record.noRating")}</p>
  {/if}
  <table aria-label={t("page.sum15.record.computer")}>
    <thead>
      <tr>
        <th scope="col">{t(computer.title)}</th>
        {#each computer.columns as { label } (label.key)}<th scope="col">{t(label)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each LEVELS as level (level)}
        {const { won, drew, lost } = $derived(history.versus[level] ?? { won: 0, drew: 0, lost: 0 })}
        <tr>
          <th scope="row">{t("page.bots.level", { level })}</th><td>{won}</td><td>{drew}</td><td>{lost}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .rating {
    font-size: min(1.8rem, 9vw);
  }
  table {
    border-collapse: collapse;
    text-align: center;
    font-size: min(1em, 6vw);
  }
  th {
    font-weight: 500;
  }
  thead {
    color: var(--muted);
    font-size: min(0.9rem, 4.5vw);
  }
  th:first-child {
    text-align: start;
  }
  tbody tr {
    border-top: 0.125rem solid var(--faint);
  }
  td {
    font-size: min(1.4rem, 10vw);
    font-weight: 600;
  }
</style>
