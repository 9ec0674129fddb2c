<!-- @component The game, its settings and the match, for the host in the lobby or at the results. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";

  let { room }: { room: Room } = $props();
</script>

<p>{room.game}</p>
