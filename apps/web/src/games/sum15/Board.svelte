<!-- @component One game of Sum-15: both hands and the tiles between them. It scales with its width. -->
<script lang="ts">
  import {
    handOf,
    isRelabelled,
    labelOf,
    openSums,
    signOf,
    sumText,
    targetOf,
    tilesOf,
    type Board,
    type TableView,
  } from "@numberhall/rules/sum15";
  import { crossfade } from "svelte/transition";
  import { shownName } from "../../app/names.ts";
  import { motionMs } from "../../app/preferences.svelte.ts";
  import { t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Clock from "../../ui/Clock.svelte";
  import Expression from "../../ui/Expression.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import { container } from "../../ui/container.ts";
  import NumberTile from "./NumberTile.svelte";
  import { spokenTile } from "./table.ts";

  interface Props {
    board: Board;
    table: TableView;
    playerOf: (id: string) => Named;
    /** This player's hand goes at the bottom. */
    youId?: string;
    /** Without it the tiles cannot be picked. */
    onpick?: (value: number) => void;
    /** On a phone that is on its side, the hands go left and right of the tiles. */
    sideways?: boolean;
    /** In practice, each hand says what it could be completed with. */
    helped?: boolean;
    /** When the mover's time runs out, for a board that has no clock above it. */
    endsAt?: number;
  }

  let { board, helped = false, table, playerOf, youId, onpick, sideways = false, endsAt }: Props = $props();
  const [send, receive] = crossfade({ duration: () => motionMs(400) });
  const near = $derived(table.playerIds[0] === youId ? 0 : 1);
  const mover = $derived(table.outcome ? null : table.picks.length % 2);
</script>

{#snippet hand(seat: 0 | 1)}
  {const player = $derived(playerOf(table.playerIds[seat]))}
  {const won = $derived(table.outcome?.winnerId === player.id)}
  <div
    class={["hand", { active: mover === seat || won }]}
    role="group"
    aria-label={t("page.sum15.board.hand", { name: shownName(player) })}
  >
    <div class="inline apart who">
      <PlayerName {player} you={player.id === youId} />
      {#if won}<b>{t("page.sum15.board.winner")}</b>{:else if mover === seat}<b>
          {#if endsAt}<Clock {endsAt} compact />{:else}{t("page.sum15.board.toPick")}{/if}
        </b>{/if}
    </div>
    <div class="held">
      {#each handOf(table.picks, seat) as value (value)}
        {const winning = $derived(table.outcome?.line?.includes(value))}
        <span class={{ winning }} in:receive={{ key: value }}>
          <NumberTile {board} {value} tone={winning ? "sun" : seat === 0 ? "sky" : "pink"} />
        </span>
      {/each}
    </div>
    {#if helped}
      <small class="sums">
        {#each table.outcome ? [] : openSums(board, table.picks, seat) as { held, needs } (needs)}
          <span>
            {t("page.sum15.board.needs", { held: sumText(board, held), needs: labelOf(board, needs) })}
          </span>
        {/each}
      </small>
    {/if}
  </div>
{/snippet}

<div class={["board", { sideways }]} {@attach container}>
  {@render hand(near === 0 ? 1 : 0)}
  <div
    class={["pool", { dealt: typeof board !== "string", relabelled: isRelabelled(board) }]}
    dir="ltr"
    role="group"
    aria-label={t("page.sum15.board.tiles")}
  >
    {#if typeof board !== "string"}<b class="target sentence">
        {t("page.sum15.board.target", { target: board.target })}
      </b>
    {:else if isRelabelled(board)}
      <!-- The rule says the same in words. -->
      <b class="target middle" aria-hidden="true">
        <i></i>{signOf(board)}<i></i>{signOf(board)}<i></i>= <Expression expression={targetOf(board)} />
      </b>
    {/if}
    {#each tilesOf(board) as value (value)}
      {const free = $derived(!table.picks.includes(value))}
      {const usable = $derived(free && mover === near)}
      <div class={["slot", { usable: onpick && usable }]}>
        {#if free}
          <span class="cell callout face" aria-hidden={onpick && "true"} out:send={{ key: value }}>
            <Expression expression={labelOf(board, value)} />
          </span>
        {/if}
        {#if onpick}
          <!-- The button stays after its tile is taken, so that the keyboard's focus stays where it was. -->
          <button
            class="bare"
            type="button"
            aria-label={t(free ? "page.sum15.board.pick" : "page.sum15.board.taken", {
              value: spokenTile(board, value),
            })}
            aria-disabled={!usable}
            onclick={() => onpick(value)}
          ></button>
        {/if}
      </div>
    {/each}
  </div>
  {@render hand(near)}
</div>

<style>
  .board {
    --unit: var(--cqi);
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }
  .hand {
    padding: calc(2 * var(--unit)) calc(3 * var(--unit)) calc(3 * var(--unit));
    border: 0.125rem solid var(--faint);
    border-radius: calc(5 * var(--unit));
    background: var(--sunken);
    font-size: max(4.4 * var(--unit), 0.7rem);
  }
  .active {
    border-color: var(--outline);
    background: var(--surface);
  }
  .who {
    gap: 0 0.5em;
    flex-wrap: wrap;
  }
  .held {
    display: flex;
    gap: 0.2em;
    height: 1.45em;
    margin-top: calc(1.5 * var(--unit));
    font-size: calc(8.5 * var(--unit));
  }
  .held span {
    display: flex;
  }
  .winning {
    rotate: -7deg;
    scale: 1.12;
    transition: 0.4s 0.3s var(--spring);
  }
  .pool {
    display: grid;
    grid-template-columns: repeat(3, calc(24 * var(--unit)));
    grid-auto-rows: calc(19 * var(--unit));
    justify-content: center;
    gap: calc(3 * var(--unit));
    padding-block: calc(4 * var(--unit)) calc(5 * var(--unit));
  }
  .dealt {
    grid-template: auto / repeat(4, calc(21 * var(--unit)));
    grid-auto-rows: calc(16 * var(--unit));
    padding-top: calc(2 * var(--unit));
  }
  .dealt .face {
    font-size: calc(10 * var(--unit));
  }
  .relabelled {
    --fraction-size: 0.6em;
    grid-template-rows: auto;
    grid-auto-rows: calc(18 * var(--unit));
    padding-top: calc(2 * var(--unit));
  }
  .relabelled .target {
    gap: 0.25em;
  }
  .target i {
    width: 0.85em;
    height: 0.85em;
    border: 0.09em dashed;
    border-radius: 0.22em;
  }
  .target {
    grid-column: 1 / -1;
    margin-bottom: calc(-1.5 * var(--unit));
    color: var(--link);
    font-size: calc(8 * var(--unit));
    line-height: 1.1;
    text-align: center;
  }
  .sums {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
    min-height: 1.3em;
    margin-top: 0.3em;
  }
  .slot {
    position: relative;
    border-radius: calc(5 * var(--unit));
    background: var(--sunken);
    box-shadow: inset 0 0 0 0.125rem var(--faint);
  }
  .face,
  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .face {
    background: var(--cream);
    box-shadow: 0 calc(1.2 * var(--unit)) 0 var(--edge);
    font-size: calc(12 * var(--unit));
    font-weight: 600;
    line-height: 1;
    transition: background 0.2s;
  }
  .usable .face {
    background: var(--sun);
  }
  .usable:active .face {
    box-shadow: none;
    translate: 0 calc(1.2 * var(--unit));
  }
  button {
    width: 100%;
  }
  [aria-disabled="true"] {
    cursor: default;
  }
  .who > :global(.player) {
    flex: 1 1 0;
  }
  @media (max-height: 30rem) and (min-width: 36rem) {
    .sideways {
      --unit: calc(0.46 * var(--cqi));
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      align-items: center;
      gap: 1rem;
    }
    .sideways .hand {
      font-size: 0.9rem;
    }
    .sideways .who {
      display: grid;
      grid-template: auto 1.2em / minmax(0, 1fr);
      gap: 0.1em;
    }
  }
</style>
