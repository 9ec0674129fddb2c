<!-- @component What a host can do at any time: the round, the door, safety and the people. Made for a Dialog. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";

  let { room }: { room: Room } = $props();
</script>

<p>{room.code}</p>
