<!-- @component The viewer's own round, from the view alone. Someone who only watched a race gets the whole room's. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import GuessReview from "../../games/guess/review/GuessReview.svelte";
  import RoomReview from "../../games/guess/review/RoomReview.svelte";
  import TableReview from "../../games/sum15/review/TableReview.svelte";
  import { playerIn } from "../../room/players.ts";
  import ReplayLoader from "./ReplayLoader.svelte";

  let { room }: { room: Room } = $props();
</script>

{#if room.game === "sum15" && room.round}
  <!-- The view's own table is another game while the viewer follows one. -->
  {const own = $derived(room.round.tables.find(({ playerIds }) => playerIds.includes(room.you.id)))}
  <TableReview
    rule={room.round.rule}
    table={own ?? room.round}
    playerOf={(id) => playerIn(room, id)}
    youId={room.you.id}
  />
{:else if room.game === "guess" && room.round}
  {const round = $derived(room.round)}
  {#if round.standing && round.secret !== undefined}
    <GuessReview puzzle={round} secret={round.secret} values={round.guesses.map(({ value }) => value)} />
  {:else}
    <ReplayLoader id={round.replayId}>
      {#snippet children({ round: race })}
        {#if race.game === "guess"}<RoomReview {race} />{/if}
      {/snippet}
    </ReplayLoader>
  {/if}
{/if}
