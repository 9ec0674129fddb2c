<!-- @component Brings questions from pasted text or a file. A row that needs mending comes too, and is mended in the editor. -->
<script lang="ts">
  import { OWN_LIMITS } from "@numberhall/rules/estimate";
  import { untrack } from "svelte";
  import { t } from "../../../app/text.ts";
  import { TableDraft } from "../../../components/table/draft.svelte.ts";
  import { TABLE_LIMITS } from "../../../components/table/table.ts";
  import TablePicker from "../../../components/table/TablePicker.svelte";
  import Button from "../../../ui/Button.svelte";
  import Pinned from "../../../ui/Pinned.svelte";
  import { FIELDS, QUESTION_FIELDS } from "./columns.ts";
  import { isBlank, type QuestionSet, type Row } from "./set.ts";
  import { sets } from "./sets.svelte.ts";
  import { importedFrom } from "./spreadsheet.ts";

  /** More than this was not typed here, and would crowd the sets out of the browser's storage. */
  const KEPT_LETTERS = 100_000;

  let { set, onbring }: { set: QuestionSet; onbring: (title: string, rows: readonly Row[]) => unknown } =
    $props();
  const draft = new TableDraft(() => QUESTION_FIELDS);
  draft.type(untrack(() => set.pasted) ?? "");
  const { picked } = $derived(draft);
  const { title, rows } = $derived(picked && !picked.open ? importedFrom(picked) : { title: "", rows: [] });
  const unready = $derived(rows.flatMap(({ origin }) => origin?.number ?? []));
  const total = $derived(rows.length + set.rows.filter((row) => !isBlank(row)).length);

  function bring(): void {
    if (!draft.file) sets.change(set.id, () => ({ pasted: undefined }));
    onbring(title, rows);
  }

  $effect(() => {
    const { text } = draft;
    if (text.length <= KEPT_LETTERS)
      untrack(() => sets.change(set.id, () => ({ pasted: text || undefined })));
  });
</script>

<div class="stack" {@attach (box) => box.querySelector<HTMLElement>("[data-autofocus]")?.focus()}>
  <TablePicker
    {draft}
    label={t("page.sets.paste")}
    prompt={t("page.sets.nameColumns")}
    roles={FIELDS.map((field) => t("page.sets.field", { field }))}
    named
  />
</div>
<Pinned on={picked}>
  <div class="stack tighter" role="status">
    {#if picked?.open}<p class="problem">
        {picked.open === "columns"
          ? t("page.sets.needsColumns")
          : t("page.table.open", { open: picked.open })}
      </p>{/if}
    {#if picked && !picked.open && !picked.problem && rows.length === 0}
      <p class="problem">{t("page.table.problem", { problem: "empty", ...TABLE_LIMITS })}</p>
    {/if}
    {#if unready.length > 0}<p>
        {t("page.sets.rowsToMend", { count: unready.length, rows: unready.slice(0, 12) })}
      </p>{/if}
    {#if rows.length > 0 && total > OWN_LIMITS.questions}
      <p>{t("page.sets.tooMany", { max: OWN_LIMITS.questions, count: total })}</p>
    {/if}
  </div>
  {#if rows.length > 0}
    <Button tone="sun" size="large" onclick={bring}>{t("page.sets.addCount", { count: rows.length })}</Button>
  {/if}
</Pinned>
