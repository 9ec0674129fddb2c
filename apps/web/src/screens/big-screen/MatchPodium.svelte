<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import Winners from "../../components/big-screen/Winners.svelte";
  import Titles from "../../components/Titles.svelte";
  import { matchLeaders } from "./match-leaders.ts";

  let { room }: { room: Room } = $props();
  const { leaders, level } = $derived(matchLeaders(room, true));
</script>

<Winners contest="match" {leaders} footnote={level}><Titles {room} /></Winners>
