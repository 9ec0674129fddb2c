<script lang="ts">
  import type { StageProps } from "../../game.ts";
  import RaceResults from "./RaceResults.svelte";
  import RaceTrack from "./RaceTrack.svelte";

  let { room, round, beside }: StageProps<"guess"> = $props();
</script>

{#if room.phase === "playing"}
  <RaceTrack {room} {round} />
{:else}
  <RaceResults {room} {round} {beside} />
{/if}
