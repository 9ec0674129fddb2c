<!-- @component A small moving example of what a room is about to play, sized by the font around it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { PARTY_EXAMPLE } from "./party-example.ts";
  import Reel from "../components/example/Reel.svelte";
  import { partsOf } from "./registry.ts";

  /** A round that has no room yet needs only its game and those settings that are not the usual ones. */
  let { room }: { room: Room | { game: Room["game"]; settings: object } } = $props();
  const storyboards = $derived.by(() => {
    const { examples } = partsOf(room.game, "play");
    if (!("phase" in room)) return examples(room.settings);
    if (room.phase === "countdown" || room.phase === "playing") return examples(room.settings, room);
    return room.options.party ? [PARTY_EXAMPLE] : examples(room.settings);
  });
</script>

<Reel {storyboards} />
