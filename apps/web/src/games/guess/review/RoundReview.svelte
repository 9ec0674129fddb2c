<!-- @component The viewer's own race, from the view alone. Someone who only watched gets the whole room's. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import ReplayLoader from "../../../components/replay/ReplayLoader.svelte";
  import { ownPuzzles } from "../grades.ts";
  import GuessReview from "./GuessReview.svelte";
  import RoomReview from "./RoomReview.svelte";

  let { round }: { round: GuessRound } = $props();
  // The round is over, and grading it again for each change to the room would also undo the choice of a secret.
  const played = untrack(() => ownPuzzles(round));
</script>

{#if played.length > 0}
  <GuessReview {played} />
{:else}
  <ReplayLoader id={round.replayId}>
    {#snippet children({ round: race })}
      {#if race.game === "guess"}<RoomReview {race} />{/if}
    {/snippet}
  </ReplayLoader>
{/if}
