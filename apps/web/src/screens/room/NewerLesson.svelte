<!-- @component Takes pupils along when their teacher has opened another room. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import { LiveGroup } from "../../components/live-group.svelte.ts";
  import Spoken from "../../ui/Spoken.svelte";
  import { roomsFor, titleOf } from "../group/group.ts";
  import RoomButton from "../group/RoomButton.svelte";

  let { id, code }: { id: string; code: string } = $props();
  const live = new LiveGroup(() => id);
  const rooms = $derived(live.group ? roomsFor(live.group) : []);
  const newer = $derived(rooms.every((room) => room.code !== code) ? rooms[0] : undefined);
</script>

{#if live.group && newer}<RoomButton group={live.group} room={newer} />{/if}
<Spoken text={newer && t("page.group.roomOpen", { title: titleOf(newer) })} />
