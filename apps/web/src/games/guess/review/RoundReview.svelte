<!-- @component The viewer's own race, from the view alone. Someone who only watched gets the whole room's. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import ReplayLoader from "../../../components/replay/ReplayLoader.svelte";
  import GuessReview from "./GuessReview.svelte";
  import RoomReview from "./RoomReview.svelte";

  let { round }: { round: GuessRound } = $props();
</script>

{#if round.standing && round.secret !== undefined}
  <GuessReview puzzle={round} secret={round.secret} values={round.guesses.map(({ value }) => value)} />
{:else}
  <ReplayLoader id={round.replayId}>
    {#snippet children({ round: race })}
      {#if race.game === "guess"}<RoomReview {race} />{/if}
    {/snippet}
  </ReplayLoader>
{/if}
