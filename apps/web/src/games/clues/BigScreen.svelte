<script lang="ts">
  import { t } from "../../app/text.ts";
  import Winners from "../../components/big-screen/Winners.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import type { BigScreenProps } from "../game.ts";
  import { countsAccuracy } from "../../components/players.ts";
  import Finale from "./Finale.svelte";
  import Stage from "./Stage.svelte";
  import { leadingTables, tableName } from "./tables.ts";

  const RANKED = 5;

  let { room, round }: BigScreenProps<"clues"> = $props();
  const { showcase, tableCount } = $derived(round);
  const tables = $derived(leadingTables(round, room.policy.placesOnStage).slice(0, RANKED));
  const leaders = $derived(
    tables.map((table) => ({
      player: {
        id: `${table.number}`,
        name: tableName(table, tableCount),
        character: table.character,
        bot: false,
      },
      place: table.place,
      detail: countsAccuracy(room) ? "" : t("page.match.points", { points: table.points }),
    })),
  );
</script>

{#if !round.ending}
  <Stage {room} {round} onScreen />
{:else if reveal.isOn && showcase}
  <Finale {room} {round} puzzle={showcase} onScreen />
{:else}
  <Winners {room} {leaders} />
{/if}
