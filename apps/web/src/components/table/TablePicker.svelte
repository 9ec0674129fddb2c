<!-- @component Takes pasted text or a file, shows it as a table, and asks which of its cells are meant.
Whatever waits for an answer has `data-asking`. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { TableDraft } from "./draft.svelte.ts";
  import Grid from "./Grid.svelte";
  import { LAYOUTS, type Layout, type PickedRow } from "./pick.ts";
  import { TABLE_LIMITS } from "./table.ts";

  interface Props {
    draft: TableDraft;
    /** Of the box to paste into. */
    label: string;
    /** Says which columns to tap. */
    prompt: string;
    /** What the first column that is tapped is taken for, the second, and so on. */
    roles: readonly string[];
    /** The roles are the names of `Fields`, and each column's is chosen from a list. */
    named?: boolean;
    /** Without it, a line always holds columns. */
    layoutLabel?: (layout: Layout) => string;
  }

  const SEPARATOR_NAMES: Record<string, string> = {
    "\t": "tab",
    ";": "semicolon",
    ",": "comma",
    " ": "space",
    "  ": "gap",
  };

  let { draft, label, prompt, roles, named = false, layoutLabel }: Props = $props();
  let chooser = $state<HTMLInputElement>();
  let isDragging = $state(false);
  const { file, source, picked, choices } = $derived(draft);
  const sheets = $derived(source && "sheets" in source ? source.sheets : []);

  const textOf = ({ chosen, cells }: PickedRow): string =>
    (chosen.some(Boolean) ? chosen : cells).join(" ").trim();

  function take(files: FileList | null | undefined): void {
    if (files?.[0]) void draft.open(files[0]);
    // Otherwise the same file could not be chosen again once it has been corrected.
    if (chooser) chooser.value = "";
  }

  /** The whole window takes a file, since one that just missed would be opened in place of the page. */
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging = event.type === "dragover";
    if (event.type === "drop") take(event.dataTransfer.files);
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<div class={["stack tight", { isDragging }]}>
  {#if !file}
    <label>
      {label}
      <!-- A browser's spelling check may send the text to its maker. -->
      <textarea
        class="field"
        dir="auto"
        rows={picked && picked.width > 1 ? 2 : 5}
        wrap="off"
        spellcheck="false"
        autocomplete="off"
        translate="no"
        data-autofocus
        bind:value={() => draft.text, (text) => draft.type(text)}></textarea>
    </label>
  {/if}
  <div class="row">
    <Button size="small" icon="plus" onclick={() => chooser?.click()}>{t("page.table.chooseFile")}</Button>
    {#if file}
      <span class="inline file">
        <b dir="auto" translate="no">{file.name}</b>
        <Button
          size="small"
          icon="close"
          aria-label={t("page.table.closeFile")}
          onclick={() => draft.closeFile()}
        />
      </span>
    {:else}
      <small class="muted">{t("page.table.files", { megabytes: TABLE_LIMITS.fileMegabytes })}</small>
    {/if}
    <input
      bind:this={chooser}
      type="file"
      accept=".csv,.tsv,.txt,.xlsx"
      hidden
      onchange={() => take(chooser?.files)}
    />
  </div>
</div>

{#if picked}
  {const { problem, layout, separator, separators, rows, columns, open } = $derived(picked)}
  {#if layoutLabel && separator}
    <Choice
      label={t("page.table.layout")}
      options={LAYOUTS.map((value) => ({ value, label: layoutLabel(value) }))}
      value={layout}
      onchange={(layout) => draft.reread({ layout })}
    />
  {/if}
  {#if separator && (layout !== "whole" || !layoutLabel)}
    <label class="inline">
      {t("page.table.separator")}
      <select
        class="field short"
        bind:value={
          () => separator,
          (separator) => draft.reread({ separator, layout: layout === "several" ? layout : "columns" })
        }
      >
        {#each separators as each (each)}
          {const name = $derived(SEPARATOR_NAMES[each])}
          <option value={each}>{name ? t("page.table.separatorName", { name }) : each}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if sheets.length > 1}
    <label class="inline" data-asking={open === "sheet" || undefined}>
      {t("page.table.sheet")}
      <select
        class="field short"
        translate="no"
        bind:value={() => choices.sheet ?? -1, (sheet) => draft.reread({ sheet })}
      >
        <option value={-1} disabled>{t("page.table.choose")}</option>
        {#each sheets as { name }, index (index)}<option value={index}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if problem}
    <p class="problem" role="alert">
      {problem === "unloaded"
        ? t("page.loading.failed")
        : t("page.table.problem", { problem, ...TABLE_LIMITS })}
    </p>
  {:else if picked.width > 1}
    <Grid {draft} {picked} {prompt} {roles} {named} />
  {/if}
  {#if picked.asksForStart && columns.length > 0}
    <label class="inset" data-asking={open === "start" || undefined}>
      {t("page.table.start")}
      <select
        class="field"
        translate="no"
        bind:value={() => choices.start ?? -1, (start) => draft.choose({ start })}
      >
        <option value={-1} disabled>{t("page.table.choose")}</option>
        {#each rows as row, index (row.key)}<option value={index}>{textOf(row)}</option>{/each}
      </select>
    </label>
  {/if}
  {#if open !== "columns" && open !== "start"}
    {#each rows.filter(({ remark }) => remark === "odd") as row (row.key)}
      <div class="inset" data-asking={row.isTaken === undefined || undefined} translate="no">
        <Choice
          label={t("page.table.odd", { text: textOf(row) })}
          options={[1, 0].map((value) => ({ value, label: t("page.table.keep", { keep: value === 1 }) }))}
          value={row.isTaken === undefined ? undefined : Number(row.isTaken)}
          onchange={(value) => draft.tick(row.key, value === 1)}
        />
      </div>
    {/each}
  {/if}
{:else if file}
  <Waiting>{t("page.loading.waiting")}</Waiting>
{/if}

<style>
  .isDragging {
    border-radius: var(--radius);
    outline: 0.1875rem dashed var(--link);
    outline-offset: 0.25rem;
  }
  .file {
    overflow-wrap: anywhere;
  }
  .short {
    width: auto;
    min-height: 2.5rem;
  }
  textarea {
    margin-top: 0.35rem;
  }
  .inset[data-asking] {
    outline: 0.1875rem solid var(--sun);
  }
</style>
