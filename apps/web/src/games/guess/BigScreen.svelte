<script lang="ts">
  import { isDiscreet } from "../../components/players.ts";
  import ReplayLoader from "../../components/replay/ReplayLoader.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import { cueOnRise } from "../../components/stage/cues.svelte.ts";
  import type { BigScreenProps } from "../game.ts";
  import RoomReview from "./review/RoomReview.svelte";
  import RaceStage from "./stage/RaceStage.svelte";

  /** The guesses of more players than this would be one long rattle. */
  const HEARD = 8;

  let { room, round }: BigScreenProps<"guess"> = $props();
  const sum = (key: "attempts" | "found"): number =>
    round.standings.reduce((all, row) => all + (row[key] ?? 0), 0);

  cueOnRise("drop", () => (round.racing <= HEARD ? sum("attempts") : 0));
  cueOnRise("lock", () => round.solved + sum("found"));
</script>

<RaceStage {room} {round} projected />
<!-- A teacher talks a class through how it guessed. -->
{#if isDiscreet(room) && room.phase === "results" && !reveal.isOn}
  <section class="vertical card">
    <ReplayLoader id={round.replayId}>
      {#snippet children({ round: race })}
        {#if race.game === "guess" && race.racers.length === round.racing}<RoomReview {race} />{/if}
      {/snippet}
      {#snippet missing()}{/snippet}
    </ReplayLoader>
  </section>
{/if}

<style>
  section {
    --spread-height: 7rem;
    --paths-height: 9rem;
    flex: 5.5;
    padding-block: 1rem;
  }
  /* This browser may be allowed only its own part of the replay, or none of it. */
  section:not(:has(:global(*))) {
    display: none;
  }
</style>
