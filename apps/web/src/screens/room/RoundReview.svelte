<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { partsOf } from "../../games/registry.ts";

  let { room }: { room: Room } = $props();
  const parts = $derived(partsOf(room.game, "review"));
</script>

{#if parts && room.round}<parts.Review {room} round={room.round} />{/if}
