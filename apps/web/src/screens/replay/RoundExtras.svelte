<script lang="ts">
  import type { Room } from "@numberhall/protocol";

  let { room }: { room: Room } = $props();
</script>

<p>Round {room.round?.number}</p>
