<!-- @component On a final podium: makes a group of the room, or leads to the one that it has. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { ownGroup } from "../../components/membership.svelte.ts";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import { otherPeople } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";

  let { room }: { room: Room } = $props();
  const kind = $derived(room.group?.kind ?? (room.options.classroom ? "class" : "friends"));
  const group = $derived(ownGroup(room));
  const hasCompany = $derived(otherPeople(room, room.players).length > 0);
  const canBeKept = $derived(!room.group && !room.public && hasCompany && !session.hasCard);

  async function keep(): Promise<void> {
    const playerName = session.name || room.you.name;
    const name = t("page.group.usualName", { kind, host: playerName });
    const made = await session.ask("group:create", { name, kind, playerName, room: room.code });
    if (!made.ok) return;
    ownerKeys.hold(made.group.id, made.ownerKey);
    toast(t("page.group.made", { name: made.group.name }));
  }
</script>

{#if group}
  <Button tone="sky" icon={kind === "class" ? "school" : "people"} href="g/{group.id}">
    {t("page.group.open", { kind })}
  </Button>
{:else if canBeKept && room.you.may.includes("read-results")}
  <Button tone="sky" icon="people" onclick={keep}>{t("page.group.keep", { kind })}</Button>
  <small class="muted centred">{t("page.group.keepNote")}</small>
{/if}
