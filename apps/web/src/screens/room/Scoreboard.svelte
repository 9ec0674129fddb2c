<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import RankedList from "../../components/RankedList.svelte";
  import { matchPlaces } from "./match-places.ts";

  let { room }: { room: Room } = $props();
  const rows = $derived(
    matchPlaces(room.players).map(({ player, place }) => ({
      player,
      place: player.points ? place : undefined,
    })),
  );
</script>

<section class="card stack">
  <h2>Scores <small class="muted">round {room.match.round} of {room.match.rounds}</small></h2>
  <RankedList label="Scores" {rows} youId={room.you.id}>
    {#snippet detail({ player })}
      <span><b>{player.points}</b> {player.points === 1 ? "point" : "points"}</span>
    {/snippet}
  </RankedList>
</section>

<style>
  section {
    --gap: 0.5rem;
  }
  b {
    font-size: 1.4rem;
  }
</style>
