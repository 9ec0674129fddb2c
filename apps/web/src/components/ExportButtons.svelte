<!-- @component The host's download of the room's results, a row per player per round. -->
<script lang="ts">
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";

  const SAVING_MS = 60_000;

  let { code, csvOnly = false }: { code: string; csvOnly?: boolean } = $props();

  async function save(format: "csv" | "json"): Promise<void> {
    const file = await session.ask("room:export", { code, format });
    if (!file.ok) return;
    const href = URL.createObjectURL(new Blob([file.content], { type: file.type }));
    Object.assign(document.createElement("a"), { href, download: file.filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }
</script>

<Button size="small" icon="download" onclick={() => save("csv")}>{t("page.host.exportCsv")}</Button>
{#if !csvOnly}
  <Button size="small" icon="download" onclick={() => save("json")}>{t("page.host.exportJson")}</Button>
{/if}
