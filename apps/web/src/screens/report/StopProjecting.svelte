<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";

  let { room }: { room: Room } = $props();
</script>

{#if room.projected}
  <Button size="small" icon="close" onclick={() => session.ask("room:project", { code: room.code })}>
    {t("page.coaching.unproject")}
  </Button>
{/if}
