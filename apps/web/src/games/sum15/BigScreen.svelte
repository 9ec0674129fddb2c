<script lang="ts">
  import { cueOnRise } from "../../components/stage/cues.svelte.ts";
  import Confetti from "../../ui/Confetti.svelte";
  import type { BigScreenProps } from "../game.ts";
  import TablesStage from "./stage/TablesStage.svelte";

  /** The picks at more tables than this would be one long rattle. */
  const HEARD = 4;

  let { room, round, aside }: BigScreenProps<"sum15"> = $props();
  const heard = $derived(round.tableCount <= HEARD ? round.tables : []);
  const wins = $derived(heard.filter(({ outcome }) => outcome?.winnerId).length);

  cueOnRise("drop", () => heard.reduce((sum, { picks }) => sum + picks.length, 0));
  cueOnRise("cheer", () => wins);
  cueOnRise("lock", () => round.tablesOver - wins);
</script>

<TablesStage {room} {round} projected />
{#if room.phase === "results" && wins > 0}<Confetti />{/if}
{@render aside()}
