<!-- @component One game of many, as two hands in a box of 18 by 5 em. -->
<script lang="ts">
  import { handOf, type Board, type TableView } from "@numberhall/rules/sum15";
  import type { Named } from "../../../components/players.ts";
  import Figure from "../../../components/stage/Figure.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import NumberTile from "../NumberTile.svelte";
  import Status from "./Status.svelte";

  interface Props {
    board: Board;
    table: TableView;
    playerOf: (id: string) => Named | undefined;
    /** Too small for names. */
    tiny: boolean;
  }

  let { board, table, playerOf, tiny }: Props = $props();
  const { playerIds, picks, outcome } = $derived(table);
</script>

<div class={["hands vertical", { over: outcome }]}>
  {#each playerIds as id, seat (id)}
    {const hand = $derived(handOf(picks, seat))}
    <div class="hand">
      <span class="face">
        <Figure player={playerOf(id)} moves={hand.length} crowned={outcome?.winnerId === id} />
      </span>
      <span class="name"><Name player={playerOf(id)} width={6} hidden={tiny} /></span>
      <span class="tiles" style:font-size="{hand.length > 4 ? 0.9 : 1.05}em">
        {#each hand as value (value)}
          <span class="middle pop">
            <NumberTile
              {board}
              {value}
              tone={outcome?.line?.includes(value) ? "sun" : seat ? "pink" : "sky"}
            />
          </span>
        {/each}
        <Status {table} {seat} />
      </span>
    </div>
  {/each}
</div>

<style>
  .hands {
    position: absolute;
    inset: 0.15em;
    gap: 0.15em;
    padding-inline: 0.3em;
    border-radius: 0.8em;
    background: var(--surface);
  }
  .over {
    background: var(--sunken);
  }
  .hand,
  .tiles {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .face {
    font-size: 1.15em;
  }
  .name {
    flex: 0 0 6em;
    min-width: 0;
  }
  .name:not(:has(:global(.name))) {
    flex-basis: 0;
  }
  .tiles {
    gap: 0.08em;
  }
</style>
