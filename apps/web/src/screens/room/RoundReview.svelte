<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { reviewOf } from "../../games/reviews.ts";

  let { room }: { room: Room } = $props();
  const { Review } = $derived(reviewOf(room.game));
</script>

{#if room.round}<Review {room} round={room.round} />{/if}
