<!-- @component A table whose columns are chosen by a tap or named from a list, and whose rows can be unticked. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import type { TableDraft } from "./draft.svelte.ts";
  import { NO_COLUMN, type Picked } from "./pick.ts";

  interface Props {
    draft: TableDraft;
    picked: Picked;
    prompt: string;
    roles: readonly string[];
    named: boolean;
  }

  let { draft, picked, prompt, roles, named }: Props = $props();
  const id = $props.id();
  const { columns, rows, width } = $derived(picked);
  /** The fullest of the first rows says most about a column to someone who cannot see it. */
  const sample = $derived(
    rows
      .slice(0, 10)
      .map(({ cells }) => cells)
      .toSorted((a, b) => b.filter(Boolean).length - a.filter(Boolean).length)[0],
  );

  function toggle(column: number): void {
    const others = columns.filter((each) => each !== column);
    draft.choose({
      columns: columns.includes(column) ? others : [...others.slice(0, roles.length - 1), column],
    });
  }

  /** A column has at most one role, and a role at most one column. */
  function name(column: number, role: number): void {
    draft.choose({
      columns: columns.map((each, index) => (index === role ? column : each === column ? NO_COLUMN : each)),
    });
  }

  /** A tap anywhere in a column chooses it. The keyboard has the button at its top. */
  function followTaps(table: HTMLElement): () => void {
    const tap = ({ target }: Event): void => {
      if (target instanceof HTMLTableCellElement && target.cellIndex > 0) toggle(target.cellIndex - 1);
    };
    table.addEventListener("click", tap);
    return () => table.removeEventListener("click", tap);
  }
</script>

<p {id}><b>{prompt}</b></p>
<div data-asking={picked.open === "columns" || undefined}>
  <table aria-labelledby={id} translate="no" class={{ named }} {@attach !named && followTaps}>
    <thead>
      <tr>
        <td></td>
        {#each { length: width }, column (column)}
          {const role = $derived(roles[columns.indexOf(column)])}
          <th scope="col">
            {#if named}
              <select
                class={["field", { chosen: role }]}
                aria-label="{t('page.table.column', { number: column + 1 })} {sample?.[column]}"
                bind:value={() => columns.indexOf(column), (role) => name(column, role)}
              >
                <option value={NO_COLUMN}>{t("page.table.unused")}</option>
                {#each roles as each, index (each)}<option value={index}>{each}</option>{/each}
              </select>
            {:else}
              <button type="button" aria-pressed={!!role} onclick={() => toggle(column)}>
                {t("page.table.column", { number: column + 1 })}
                <span class="visually-hidden">{sample?.[column]}</span>
                {#if role}<b>{role}</b>{/if}
              </button>
            {/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { key, cells, isTaken, number }, index (key)}
        <tr class={{ aside: isTaken === false }}>
          <td>
            <input
              type="checkbox"
              checked={!!isTaken}
              indeterminate={isTaken === undefined}
              aria-label={t("page.table.row", {
                number: named ? number : index + 1,
                text: cells.find(Boolean) ?? "",
              })}
              onchange={() => draft.tick(key, !isTaken)}
            />
          </td>
          {#each cells as cell, column (column)}
            <td class={{ chosen: columns.includes(column) }} dir="auto">{cell}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    max-height: min(19rem, 50vh);
    overflow: auto;
    scroll-padding: 3.5rem 2.75rem 0;
    border: 0.125rem solid var(--outline);
    border-radius: var(--radius);
    isolation: isolate;
  }
  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.95rem;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--sunken);
  }
  th {
    padding: 0.3rem 0.2rem;
  }
  td {
    max-width: 10rem;
    padding: 0.3rem 0.5rem;
    border-bottom: 1px solid var(--faint);
    overflow: hidden;
    text-align: match-parent;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }
  td:first-child {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    width: 2.5rem;
    background: var(--sunken);
  }
  button {
    position: relative;
    width: 100%;
    min-height: 2.5rem;
    padding-inline: 0.5rem;
    border: var(--border);
    border-color: var(--outline);
    border-radius: 0.8rem;
    background: var(--surface);
    font-weight: 500;
    white-space: nowrap;
  }
  button b {
    padding-inline: 0.4em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--cream);
  }
  select {
    min-width: max-content;
    min-height: 2.5rem;
    padding: 0 0.3rem;
    border-radius: 0.8rem;
    font-weight: 500;
  }
  .named td {
    max-width: none;
    white-space: normal;
    cursor: auto;
  }
  [aria-pressed="true"],
  tr:not(.aside) .chosen {
    background: var(--sun);
    color: var(--ink);
  }
  .aside {
    color: var(--muted);
    text-decoration: line-through;
  }
  input {
    display: block;
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
