<!-- @component Opens the host's controls, or gives a classroom back to the person who made it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";

  let { room, label, onopen }: { room: Room; label?: string; onopen: () => void } = $props();
</script>

{#if room.you.may.includes("configure")}
  {#snippet text()}{label}{/snippet}
  <Button
    size="small"
    icon="crown"
    aria-label={t("page.host.controls")}
    onclick={onopen}
    children={label ? text : undefined}
  />
{:else if room.teacherId === room.you.id && room.hostId !== room.you.id && (room.you.seat ?? room.you.role) !== "screen"}
  <Button
    size="small"
    tone="sun"
    icon="crown"
    onclick={() => session.ask("room:host", { code: room.code, playerId: room.you.id })}
  >
    {t("page.host.takeBack")}
  </Button>
{/if}
