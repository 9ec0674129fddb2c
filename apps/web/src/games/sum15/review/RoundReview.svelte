<!-- @component The viewer's own game, or else the one that they watched. -->
<script lang="ts">
  import { boardOf } from "@numberhall/rules/sum15";
  import { playerIn } from "../../../components/players.ts";
  import type { InRound } from "../../game.ts";
  import TableReview from "./TableReview.svelte";

  let { room, round }: InRound<"sum15"> = $props();
  // The view's own table is another game while the viewer follows one.
  const own = $derived(round.tables.find(({ playerIds }) => playerIds.includes(room.you.id)));
</script>

<TableReview
  board={boardOf(round)}
  table={own ?? round}
  playerOf={(id) => playerIn(room, id)}
  youId={room.you.id}
/>
