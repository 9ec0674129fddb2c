<!-- @component The host's download of the room's results, a row per player per round. -->
<script lang="ts">
  import { toast } from "../app/notices.svelte.ts";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import { saveFile } from "../ui/save-file.ts";

  let { code, excelOnly = false }: { code: string; excelOnly?: boolean } = $props();

  async function save(format: "xlsx" | "csv" | "json"): Promise<void> {
    const file = await session.ask("room:export", { code, format: format === "xlsx" ? "json" : format });
    if (!file.ok) return;
    try {
      const blob =
        format === "xlsx"
          ? await (await import("./workbook.ts")).workbookOf(file.content)
          : new Blob([file.content], { type: file.type });
      saveFile(blob, file.filename.replace(/\w+$/, format));
    } catch {
      toast(t("page.loading.failed"));
    }
  }
</script>

<Button size="small" icon="download" onclick={() => save("xlsx")}>{t("page.host.exportExcel")}</Button>
{#if !excelOnly}
  {#each ["csv", "json"] as const as format (format)}
    <Button size="small" aria-label={t("page.host.exportAs", { format })} onclick={() => save(format)}>
      {t("page.boards.format", { format })}
    </Button>
  {/each}
{/if}
