<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { seesEveryone } from "../../components/players.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import { roundTitle } from "./flow.ts";
  import { matchPlaces } from "./match-places.ts";

  let { room }: { room: Room } = $props();
  const rows = $derived.by(() => {
    const placed = matchPlaces(room).map((row) => ({ ...row, place: row.points ? row.place : undefined }));
    const others = room.players.filter(({ id }) => !placed.some(({ player }) => player.id === id));
    const all = [
      ...placed,
      ...others.map((player) => ({ player, points: 0, place: undefined, left: undefined })),
    ];
    // Among only the first few, someone with no points would be singled out.
    return all.filter(({ player, points }) => points > 0 || player.id === room.you.id || seesEveryone(room));
  });
</script>

<section class="card stack tighter">
  <h2>
    {t("page.match.scores")}
    <small class="muted">
      {room.match.endless
        ? roundTitle(room)
        : t("page.match.scoresAfter", { round: room.match.round, rounds: room.match.rounds })}
    </small>
  </h2>
  <RankedList label={t("page.match.scores")} {rows} youId={room.you.id}>
    {#snippet detail({ points, player, left })}
      {const gained = $derived(
        room.phase === "results" &&
          room.match.standings.find(({ playerId }) => playerId === player.id)?.gained,
      )}
      {#if left}<small class="tag">{t("page.match.left")}</small>{/if}
      {#if gained && room.match.round > 1}<small class="muted">
          {t("page.match.gained", { gained })}
        </small>{/if}
      <span><Sentence key="page.match.score" {points} /></span>
    {/snippet}
  </RankedList>
</section>

<style>
  span :global(b) {
    font-size: 1.4rem;
  }
</style>
