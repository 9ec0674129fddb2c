<!-- @component A small moving example of what a room is about to play, sized by the font around it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { PARTY_EXAMPLE } from "./examples/party.ts";
  import Reel from "./examples/Reel.svelte";
  import { partsOf } from "./registry.ts";

  /** A round that has no room yet needs only its game and those settings that are not the usual ones. */
  let { room }: { room: Pick<Room, "game"> & { settings?: object } & Partial<Omit<Room, "settings">> } =
    $props();
  const isDealt = $derived(room.phase === "countdown" || room.phase === "playing");
  const storyboards = $derived(
    room.options?.party && !isDealt
      ? [PARTY_EXAMPLE]
      : partsOf(room.game, "play").examples(room.settings ?? {}, (isDealt && room.round) || undefined),
  );
</script>

<Reel {storyboards} />
