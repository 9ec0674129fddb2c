<!-- @component A round from its first move to its results: the game's own part, and what every game shares. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import ReactionBar from "../../components/ReactionBar.svelte";
  import { partsOf, withParts } from "../../games/registry.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import NextStep from "./NextStep.svelte";
  import Podium from "./Podium.svelte";
  import Scoreboard from "./Scoreboard.svelte";

  let { room, round }: { room: Room; round: NonNullable<Room["round"]> } = $props();
  const { Round } = $derived(partsOf(room.game, "play"));
  const over = $derived(room.phase === "results");
  const isMatch = $derived(room.match.rounds > 1);
  const finale = $derived(over && isMatch && room.match.over);
</script>

{#if finale}
  <Podium {room}><NextStep {room} /></Podium>
{/if}

<Round {room} {round}>
  {#snippet next()}
    {#if over && !finale}<NextStep {room} />{/if}
  {/snippet}
  {#snippet aside()}
    {#if isMatch}<Scoreboard {room} />{/if}
    <ReactionBar {room} />
  {/snippet}
</Round>

{#if over}
  <Lazy load={() => withParts(import("./RoundExtras.svelte"), "review")} props={{ room }} />
{/if}
