<script lang="ts">
  import type { Room } from "@numberhall/protocol";

  let { room }: { room: Room } = $props();
</script>

<p>Review of round {room.round?.number}</p>
