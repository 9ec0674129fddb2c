<script lang="ts">
  import Winners from "../../components/big-screen/Winners.svelte";
  import { playerIn } from "../../components/players.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import type { BigScreenProps } from "../game.ts";
  import Found from "./Found.svelte";
  import Reveal from "./Reveal.svelte";
  import Stage from "./Stage.svelte";
  import { leadersOf } from "./standings.ts";
  import { scoreText } from "./wording.ts";

  let { room, round }: BigScreenProps<"target"> = $props();
  const leaders = $derived(
    leadersOf(round).map((row) => ({
      player: playerIn(room, row.playerId),
      place: row.place,
      detail: scoreText(row),
    })),
  );
</script>

{#if !round.ending}
  <Stage {room} {round} />
{:else if reveal.isOn}
  <Reveal {room} {round} onScreen />
{:else}
  <Winners {room} {leaders} />
  <!-- In a match, the standings have this place. -->
  {#if room.match.rounds === 1}<Found {room} {round} isLarge />{/if}
{/if}
