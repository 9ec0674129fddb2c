<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Sentence from "../../ui/Sentence.svelte";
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
  <h2>
    {t("page.match.scores")}
    <small class="muted">
      {t("page.match.scoresAfter", { round: room.match.round, rounds: room.match.rounds })}
    </small>
  </h2>
  <RankedList label={t("page.match.scores")} {rows} youId={room.you.id}>
    {#snippet detail({ player })}
      <span><Sentence key="page.match.score" points={player.points} /></span>
    {/snippet}
  </RankedList>
</section>

<style>
  section {
    --gap: 0.5rem;
  }
  span :global(b) {
    font-size: 1.4rem;
  }
</style>
