<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import Winners from "../../components/big-screen/Winners.svelte";
  import { matchLeaders } from "./match-leaders.ts";

  let { room }: { room: Room } = $props();
  const { leaders, level } = $derived(matchLeaders(room, true));
</script>

<Winners contest="match" {leaders} footnote={level} />
