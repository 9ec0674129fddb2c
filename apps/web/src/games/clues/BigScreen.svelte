<script lang="ts">
  import { t } from "../../app/text.ts";
  import Winners from "../../components/big-screen/Winners.svelte";
  import { playerIn } from "../../components/players.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import type { BigScreenProps } from "../game.ts";
  import Finale from "./Finale.svelte";
  import Stage from "./Stage.svelte";
  import { leadingTables, tableName } from "./tables.ts";

  const RANKED = 5;

  let { room, round }: BigScreenProps<"clues"> = $props();
  const { showcase, tableCount, solved } = $derived(round);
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
      detail: t("page.match.points", { points: table.points }),
    })),
  );
</script>

{#if !round.ending}
  <Stage {room} {round} onScreen />
{:else if reveal.isOn && showcase}
  <Finale {room} {round} puzzle={showcase} onScreen />
{:else}
  <Winners {room} contest="round" {leaders} footnote={solved > 0 ? t("page.clues.solved", { solved }) : null}>
    <p class="row centred">
      {#each tables[0]?.playerIds ?? [] as id (id)}<PlayerName player={playerIn(room, id)} />{/each}
    </p>
  </Winners>
{/if}

<style>
  p {
    gap: 0.2em 1em;
    font-size: min(1.4rem, 6vw);
  }
</style>
