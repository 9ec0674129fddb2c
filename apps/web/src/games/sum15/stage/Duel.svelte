<!-- @component One game as a face-off, in a box of 35 by 14.5 em. Tiles fly to whoever picks them, and the winning ones back into a sum. -->
<script lang="ts">
  import { handOf, signOf, targetOf, tilesOf, type Board, type TableView } from "@numberhall/rules/sum15";
  import type { Named } from "../../../components/players.ts";
  import Figure from "../../../components/stage/Figure.svelte";
  import Name from "../../../components/stage/Name.svelte";
  import Art from "../../../ui/Art.svelte";
  import Expression from "../../../ui/Expression.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import NumberTile from "../NumberTile.svelte";
  import { spokenTile } from "../table.ts";
  import Status from "./Status.svelte";

  /** A tile's middle, and its font size. */
  type Spot = Record<"x" | "y" | "size", number>;

  const [MIDDLE, SEATS] = [17, [4.8, 29.2]] as const;

  let {
    board,
    table,
    playerOf,
  }: { board: Board; table: TableView; playerOf: (id: string) => Named | undefined } = $props();
  const { playerIds, picks, outcome } = $derived(table);
  const tiles = $derived(tilesOf(board));
  const line = $derived(outcome?.line ?? []);
  const spacing = $derived(13.5 / Math.max(3, line.length));
  const inSum = (index: number): number => MIDDLE + spacing * (index - (line.length - 1) / 2);

  function inPool(index: number): Spot {
    const columns = tiles.length / 3;
    const gap = columns > 3 ? 3.5 : 4.2;
    return {
      x: MIDDLE + gap * ((index % columns) - (columns - 1) / 2),
      y: 7 + gap * (Math.floor(index / columns) - 1),
      size: gap / 1.7,
    };
  }

  function spotOf(value: number): Spot {
    if (line.includes(value)) return { x: inSum(line.indexOf(value)), y: 4.4, size: spacing / 2.2 };
    const pick = picks.indexOf(value);
    const held = Math.floor(pick / 2);
    if (pick >= 0)
      return { x: SEATS[pick % 2 ? 1 : 0] + 2.6 * ((held % 3) - 1), y: held < 3 ? 9.6 : 12.2, size: 1.5 };
    return inPool(tiles.indexOf(value));
  }
</script>

<div class="duel" dir="ltr">
  {#each playerIds as id, seat (id)}
    {const hand = $derived(handOf(picks, seat))}
    {const won = $derived(outcome?.winnerId === id)}
    <div class={["corner", seat ? "second" : "first", { lit: outcome ? won : picks.length % 2 === seat }]}>
      <span class="face"><Figure player={playerOf(id)} moves={hand.length} crowned={won} /></span>
      <span class="name"><Name player={playerOf(id)} width={6.6} /></span>
      <span class="status"><Status {table} {seat} /></span>
      <span class="visually-hidden">{hand.map((value) => spokenTile(board, value)).join(", ")}</span>
    </div>
  {/each}
  <div aria-hidden="true">
    {#each outcome ? [] : tiles as value, index (value)}
      {const { x, y, size } = $derived(inPool(index))}
      <span class="spot middle" style:left="{x}em" style:top="{y}em">
        <i class="vacant" style:font-size="{size}em"></i>
      </span>
    {/each}
    {#each tiles as value (value)}
      {const { x, y, size } = $derived(spotOf(value))}
      {const pick = $derived(picks.indexOf(value))}
      <span class={["spot middle", { gone: outcome && pick < 0 }]} style:left="{x}em" style:top="{y}em">
        <span class="middle" style:font-size="{size}em">
          <NumberTile
            {board}
            {value}
            tone={line.includes(value) ? "sun" : pick < 0 ? "cream" : pick % 2 ? "pink" : "sky"}
          />
        </span>
      </span>
    {/each}
    {#each line.slice(1) as value, index (value)}
      <span class="spot middle" style:left="{inSum(index + 0.5)}em" style:top="4.4em">
        <b class="plus pop">{signOf(board)}</b>
      </span>
    {/each}
    {#if outcome}
      <span class="spot middle" style:left="{MIDDLE}em" style:top="{line.length > 0 ? 9.6 : 7}em">
        <b class="ending middle pop">
          {#if line.length > 0}
            =&nbsp;<Tile tone="mint" tilt={-4}><Expression expression={targetOf(board)} /></Tile>
          {:else}
            <span class="art middle"><Art name={outcome.winnerId ? "trophy" : "handshake"} /></span>
          {/if}
        </b>
      </span>
    {/if}
  </div>
</div>

<style>
  .duel,
  .corner,
  .spot,
  .status {
    position: absolute;
  }
  .duel {
    inset: 0.25em 0.5em;
    border-radius: 1.4em;
    background: var(--sunken);
    line-height: 1;
  }
  .corner {
    inset-block: 0.2em;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.3em;
    width: 9em;
    padding-top: 0.9em;
    border: 0.15em solid transparent;
    border-radius: 1.2em;
    background: #ffffff10;
    text-align: center;
    transition: 0.3s;
  }
  .first {
    left: 0.3em;
  }
  .second {
    right: 0.3em;
  }
  .lit {
    border-color: var(--sun);
    background: var(--surface);
  }
  .face {
    font-size: 2.6em;
  }
  .name {
    font-size: 1.25em;
  }
  .status {
    top: 0.4em;
    left: 0.4em;
  }
  .spot {
    width: 0;
    height: 0;
  }
  .spot,
  .spot > span {
    transition: 0.6s cubic-bezier(0.3, 1.2, 0.5, 1);
  }
  i {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    border-radius: 0.36em;
  }
  .gone {
    visibility: hidden;
    opacity: 0;
  }
  .plus {
    font-size: 1.6em;
  }
  .ending {
    font-size: 3em;
  }
  .plus,
  .ending {
    animation-delay: 0.6s;
  }
  .art {
    font-size: 2.6em;
  }
</style>
