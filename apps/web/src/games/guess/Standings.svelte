<script lang="ts">
  import { shownName, type GuessRound, type RoomOf } from "@numberhall/protocol";
  import { counted, FEEDBACK_TEXT, formatNumber } from "@numberhall/rules";
  import { playerIn } from "../../components/players.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import { lanesOf } from "./standings.ts";

  const OPEN_GUESSES_SHOWN = 6;

  let { room, round, over }: { room: RoomOf<"guess">; round: GuessRound; over: boolean } = $props();
  const rows = $derived(lanesOf(room, round));
  const leader = $derived(rows[0]?.status === "won" ? rows[0].player : null);
  const openGuesses = $derived((round.openGuesses ?? []).slice(-OPEN_GUESSES_SHOWN).reverse());
  // Only the leader is announced, so that a big room does not flood a screen reader.
  const news = $derived(
    leader && leader.id !== room.you.id ? `${shownName(leader)} ${over ? "came first" : "found it"}.` : null,
  );
</script>

<section class="card stack">
  <h2>
    {over ? "Placings" : "The race"}
    <small class="muted">
      {formatNumber(round.solved)} of {formatNumber(round.racing)} found it{over && round.solved > 1
        ? `, ${round.win === "fewest" ? "fewest attempts" : "fastest"} first`
        : ""}
    </small>
  </h2>
  <RankedList label={over ? "Placings" : "The race"} {rows} youId={room.you.id}>
    {#snippet detail({ status, attempts, timeMs = 0, player })}
      {#if status === "won"}
        <b>{counted(attempts, "attempt")}</b>
        <small class="muted">{(timeMs / 1000).toFixed(1)} s</small>
      {:else if status === "out"}
        <span class="muted">{over ? "Not found" : "Out"}</span>
      {:else}
        <span class="meter"><i style:width="{(attempts / round.maxAttempts) * 100}%"></i></span>
        <small>{player.connected ? "" : "away · "}{attempts}/{round.maxAttempts} used</small>
      {/if}
    {/snippet}
  </RankedList>
  {#if openGuesses.length > 0}
    <h3>Everyone's guesses</h3>
    <ol class="bare">
      {#each openGuesses as { id, playerId, value, feedback } (id)}
        <li>
          <bdi>{shownName(playerIn(room, playerId))}</bdi>: <b>{formatNumber(value)}</b>
          {FEEDBACK_TEXT[feedback]}
        </li>
      {/each}
    </ol>
  {/if}
  <Spoken text={news} />
</section>

<style>
  section {
    --gap: 0.5rem;
  }
  .meter {
    width: clamp(4rem, 14vw, 9rem);
    height: 0.7rem;
    border-radius: 1rem;
    background: var(--faint);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--link);
    transition: width 0.4s var(--spring);
  }
</style>
