<script lang="ts">
  import type { AnyBoardPage } from "@numberhall/protocol";
  import { flip } from "svelte/animate";
  import { motionMs } from "../../app/preferences.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Place from "../../ui/Place.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import ReportButton from "../ReportButton.svelte";
  import type { Board } from "./board.ts";
  import { container } from "../../ui/container.ts";

  interface Props {
    board: Board;
    page: AnyBoardPage;
    /** Without it the headings cannot be tapped. */
    sorting?: { sort?: string; order?: string; onsort: (sort: string, order: "asc" | "desc") => void };
  }

  let { board, page, sorting }: Props = $props();
  const rows: AnyBoardPage["rows"][number][] = $derived(page.rows);
  // In descending order the first rows are not the best ones.
  const medals = $derived(sorting?.order === "desc" ? 0 : 3);
</script>

<div class="frame" {@attach container}>
  <table aria-label={t(board.title)}>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">{t("page.boards.rank")}</span></th>
        <th scope="col" class="name">{t("page.boards.name")}</th>
        {#each board.columns as { label, sort } (label.key)}
          {const order = $derived(sort && sorting?.sort === sort ? sorting.order : null)}
          <th scope="col" aria-sort={order ? (order === "asc" ? "ascending" : "descending") : null}>
            {#if sorting && sort}
              <button type="button" onclick={() => sorting.onsort(sort, order === "asc" ? "desc" : "asc")}>
                {t(label)}<Icon name={order ? (order === "asc" ? "up" : "down") : "arrows"} />
              </button>
            {:else}{t(label)}{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (board.keyOf?.(row) ?? row.playerId)}
        {const you = $derived(row.playerId === session.playerId)}
        <tr class={{ you }} animate:flip={{ duration: motionMs(450) }}>
          <td class="rank">
            {#if row.rank <= medals}<Place place={row.rank} />{:else}{row.rank}{/if}
          </td>
          <td class="name">
            <div class="inline apart">
              <PlayerName player={{ id: row.playerId, name: row.name }} {you} />
              {#if !you && router.route.screen !== "group"}<ReportButton
                  playerId={row.playerId}
                  name={row.name}
                />{/if}
            </div>
          </td>
          {#each board.columns as column (column.label.key)}
            <td class={{ main: column.main }}>{column.cell(row)}</td>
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
  .name :global(.player) {
    min-width: 0;
  }
  @supports not (container-type: inline-size) {
    .frame {
      overflow-x: auto;
    }
  }
  table {
    width: 100%;
    border-spacing: 0 0.25rem;
    text-align: center;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0 clamp(0.2rem, calc(4 * var(--cqi)) - 0.7rem, 1rem);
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
  tr {
    --row: var(--sunken);
  }
  tbody tr {
    animation: arrive 0.45s var(--spring);
  }
  td {
    height: 2.9rem;
    background: var(--row);
  }
  td:first-child {
    border-start-start-radius: var(--radius);
    border-end-start-radius: var(--radius);
  }
  td:last-child {
    padding-inline-end: max(0.4rem, calc(2 * var(--cqi)));
    border-start-end-radius: var(--radius);
    border-end-end-radius: var(--radius);
  }
  .you {
    scroll-margin-block: 5rem;
    --row: light-dark(#ffe9a8, #4a3d9a);
  }
  .rank {
    padding-inline: max(0.3rem, calc(1.5 * var(--cqi))) 0.3rem;
    font-weight: 600;
  }
  .name {
    width: 100%;
    max-width: 0;
    white-space: normal;
    padding-inline: 0.2rem;
    text-align: start;
  }
  .name div {
    gap: 0;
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
    .name :global([data-character]) {
      display: none;
    }
  }
  /* A whole name and the figures do not fit side by side, so the figures go below. */
  @container (max-width: 18rem) {
    table,
    thead,
    tbody {
      display: block;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.15em 0;
    }
    tbody tr {
      margin-top: 0.25rem;
      padding-block: 0.2rem;
      border-radius: var(--radius);
      background: var(--row);
    }
    th,
    td {
      flex: 1 1 0;
      height: auto;
      background: none;
    }
    .rank {
      flex: 0 0 15%;
      min-width: 0;
      padding-inline: 0;
      font-size: min(1em, 5vw);
    }
    .name {
      flex: 0 0 85%;
      width: auto;
      max-width: 85%;
    }
    th:first-child,
    th.name {
      position: absolute;
      clip-path: inset(50%);
    }
    th {
      font-size: min(0.75rem, 5.5vw);
    }
    .main {
      font-size: 1.3em;
    }
  }
  @keyframes arrive {
    from {
      translate: -1rem;
    }
  }
</style>
