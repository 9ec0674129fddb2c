<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { matchLeaders } from "./top-five.ts";
  import Winners from "./Winners.svelte";

  let { room }: { room: Room } = $props();
  const { leaders, level } = $derived(matchLeaders(room));
</script>

<Winners contest="match" {leaders}>
  {#if level}<p class="muted">{level}</p>{/if}
</Winners>
