<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import Winners from "../../components/big-screen/Winners.svelte";
  import { finalLeaders } from "./match-leaders.ts";

  let { room }: { room: Room } = $props();
  const { leaders, level } = $derived(finalLeaders(room));
</script>

<Winners contest="match" {leaders}>
  {#if level}<p class="muted">{level}</p>{/if}
</Winners>
