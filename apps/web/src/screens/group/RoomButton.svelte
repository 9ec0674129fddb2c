<!-- @component Leads into one of a group's open rooms. -->
<script lang="ts">
  import type { Group, GroupRoom } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import { isHosted, joinRoom, memberIn, titleOf } from "./group.ts";

  let { group, room }: { group: Group; room: GroupRoom } = $props();
  const { code, hostId, present } = $derived(room);
</script>

<Button
  tone={room === group.rooms[0] && !room.isOver ? "mint" : "plain"}
  size="large"
  icon="play"
  onclick={() => joinRoom(group, code)}
>
  <span class="stack">
    {t("page.group.joinRoom", { title: titleOf(room) })}
    <small>
      {isHosted(group, room) || present === 0
        ? t("page.group.roomNote", { host: shownName(memberIn(group, hostId)), present })
        : t("page.players.count", { count: present })}
    </small>
  </span>
</Button>

<style>
  span {
    --gap: 0;
  }
  small {
    font-size: 0.95rem;
    font-weight: 400;
  }
</style>
