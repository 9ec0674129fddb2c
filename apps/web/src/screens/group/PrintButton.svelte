<script lang="ts">
  import { toast } from "../../app/notices.svelte.ts";
  import { IS_FRAMED } from "../../app/router.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";

  const PRINT_BEGINS_MS = 1_000;
  let unprinted: ReturnType<typeof setTimeout> | undefined;

  /** A sandboxed frame can ignore `print`, and the only sign is that no `beforeprint` follows. */
  function printPage(): void {
    if (IS_FRAMED) unprinted = setTimeout(() => toast(t("page.frame.print")), PRINT_BEGINS_MS);
    print();
  }
</script>

<svelte:window onbeforeprint={() => clearTimeout(unprinted)} />

<Button tone="sun" size="large" onclick={printPage}>{t("page.card.print")}</Button>
