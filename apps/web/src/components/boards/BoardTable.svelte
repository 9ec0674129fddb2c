<script lang="ts">
  import type { AnyBoardPage } from "@numberhall/protocol";
  import type { Order, Sort } from "@numberhall/rules";
  import { flip } from "svelte/animate";
  import { motionMs } from "../../app/preferences.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { cellsOf, COLUMNS, keyOf, type AnyRow } from "../../screens/boards/columns.ts";
  import { BOARD_TEXT } from "../../screens/boards/wording.ts";
  import Icon from "../../ui/Icon.svelte";
  import Place from "../../ui/Place.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";

  interface Props {
    page: AnyBoardPage;
    /** Without it the headings are only shown. */
    sorting?: { sort: Sort; order: Order; onsort: (sort: Sort, order: Order) => void };
  }

  let { page, sorting }: Props = $props();
  const columns = $derived(COLUMNS[page.board]);
  const rows: AnyRow[] = $derived(page.rows);
  // Upside down, the first rows are not the best ones.
  const medals = $derived(page.board === "best" && sorting?.order === "desc" ? 0 : 3);
</script>

<div class="frame">
  <table aria-label={BOARD_TEXT[page.board].title}>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Rank</span></th>
        <th scope="col" class="name">Name</th>
        {#each columns as { label, sort } (label)}
          {const order = $derived(sorting && sorting.sort === sort ? sorting.order : null)}
          <th scope="col" aria-sort={order && (order === "asc" ? "ascending" : "descending")}>
            {#if sorting && sort}
              <button type="button" onclick={() => sorting.onsort(sort, order === "asc" ? "desc" : "asc")}>
                {label}{#if order}<Icon name={order === "asc" ? "up" : "down"} />{/if}
              </button>
            {:else}{label}{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (keyOf(row))}
        {const you = $derived(row.playerId === session.playerId)}
        <tr class={{ you }} animate:flip={{ duration: motionMs(450) }}>
          <td class="rank">
            {#if row.rank <= medals}<Place place={row.rank} />{:else}{row.rank}{/if}
          </td>
          <td class="name"><PlayerName player={{ id: row.playerId, name: row.name }} {you} /></td>
          {#each cellsOf(row) as cell, index (index)}
            <td class={{ main: columns[index]?.main }}>{cell}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-spacing: 0 0.25rem;
    text-align: center;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0 clamp(0.2rem, 4cqi - 0.7rem, 1rem);
  }
  th {
    color: var(--muted);
    font-size: 0.9rem;
    font-weight: 500;
  }
  button {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    min-height: 2.25rem;
    padding: 0 0.45em;
    border: 0;
    border-radius: 0.7rem;
    background: var(--faint);
    color: var(--text);
  }
  [aria-sort] button {
    background: var(--grape);
    color: var(--ink);
  }
  tbody tr {
    animation: arrive 0.45s var(--spring);
  }
  td {
    height: 2.9rem;
    background: var(--sunken);
  }
  td:first-child {
    border-radius: var(--radius) 0 0 var(--radius);
  }
  td:last-child {
    padding-inline-end: max(0.4rem, 2cqi);
    border-radius: 0 var(--radius) var(--radius) 0;
  }
  .you td {
    background: light-dark(#ffe9a8, #4a3d9a);
  }
  .rank {
    padding-inline: max(0.3rem, 1.5cqi) 0.3rem;
    font-weight: 600;
  }
  .name {
    width: 100%;
    max-width: 0;
    padding-inline: 0.2rem;
    text-align: start;
  }
  .main {
    font-size: 1.5rem;
    font-weight: 600;
  }
  @container (max-width: 25rem) {
    table {
      font-size: 0.9rem;
    }
    th {
      font-size: 0.75rem;
    }
    button {
      padding-inline: 0.3em;
    }
    .name :global(.player) {
      flex-wrap: wrap;
      gap: 0 0.3em;
    }
    .name :global([data-initial]) {
      display: none;
    }
  }
  @keyframes arrive {
    from {
      translate: -1rem;
    }
  }
</style>
