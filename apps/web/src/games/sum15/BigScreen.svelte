<!-- @component The games of a round: whole boards while they fit, and then the hands alone. -->
<script lang="ts">
  import type { Player } from "@numberhall/protocol";
  import { handOf, ruleMessage, type TableView } from "@numberhall/rules/sum15";
  import { shownName } from "../../app/names.ts";
  import { sentences, t } from "../../app/text.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import Clock from "../../ui/Clock.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import type { BigScreenProps } from "../game.ts";
  import Board from "./Board.svelte";
  import Progress from "./Progress.svelte";
  import Queue from "./Queue.svelte";
  import { tableText } from "./table.ts";

  const WHOLE_BOARDS = 3;
  const ROWS = 6;

  let { room, round }: BigScreenProps<"sum15"> = $props();
  const playerOf = (id: string): Player => playerIn(room, id);
  const board = $derived(round.dealt ?? round.rule);
  const columns = $derived(round.tableCount <= 8 ? 2 : room.match.rounds > 1 ? 3 : 4);
  // Tables come in order of score, and that order would tell who is last.
  const shown = $derived(
    round.tables.slice(0, columns * ROWS).sort((a, b) => a.playerIds[0].localeCompare(b.playerIds[0])),
  );
  const only = $derived(round.tableCount === 1 ? round.tables[0] : undefined);
  // The policy may keep other people's games from this browser.
  const isKept = $derived(!only && round.tables.length <= 1);
  const title = $derived.by(() => {
    if (!only) return t("page.sum15.bigScreen.over", { over: round.tablesOver, count: round.tableCount });
    const { headline, reason } = tableText(only, "", (id) => nameIn(room, id));
    return sentences(headline, reason);
  });
</script>

<!-- One game of many, as two hands that can be read from the back of a room. -->
{#snippet hands({ playerIds, picks, outcome, turnEndsAt }: TableView)}
  <li class={["small", { over: outcome }]}>
    {#each playerIds as id, seat (id)}
      {const player = $derived(playerOf(id))}
      <div class="hand inline">
        <span class="who inline grow">
          {#if outcome?.winnerId === id}
            <span role="img" aria-label={t("page.sum15.board.winner")}><Icon name="crown" /></span>
          {:else if outcome?.how === "draw"}
            <span role="img" aria-label={t("page.sum15.board.drew")}>=</span>
          {:else if !outcome && picks.length % 2 === seat && turnEndsAt}
            <Clock endsAt={turnEndsAt} compact />
          {:else if !outcome && picks.length % 2 === seat}
            <span role="img" aria-label={t("page.sum15.board.toPick")}><Icon name="right" /></span>
          {/if}
          <bdi translate="no">{shownName(player)}</bdi>
          {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
        </span>
        {#each handOf(picks, seat) as value (value)}
          <span class="inline pop">
            <Tile tone={outcome?.line?.includes(value) ? "sun" : seat === 0 ? "sky" : "pink"}>{value}</Tile>
          </span>
        {/each}
      </div>
    {/each}
  </li>
{/snippet}

<section>
  <div class="row centred">
    <h1 class="title">{title}</h1>
    {#if only}<Clock endsAt={round.endsAt} />{/if}
    <p class="muted">{t(ruleMessage(board))}</p>
  </div>
  {#if isKept}
    <div class="cell progress"><Progress {round} /></div>
  {:else if round.tableCount <= WHOLE_BOARDS}
    <ul class="bare boards" aria-label={t("page.sum15.games")}>
      {#each shown as table (table.playerIds[0])}<li>
          <Board {board} {table} {playerOf} endsAt={only ? undefined : table.turnEndsAt} />
        </li>{/each}
    </ul>
  {:else}
    <ul
      class="bare hands"
      aria-label={t("page.sum15.games")}
      style:--columns={columns}
      style:--size="{shown.length <= 8 ? 1.4 : 0.92}rem"
    >
      {#each shown as table (table.playerIds[0])}{@render hands(table)}{/each}
    </ul>
  {/if}
  {#if !isKept && round.tableCount > shown.length}
    <b class="centred">{t("page.sum15.bigScreen.more", { count: round.tableCount - shown.length })}</b>
  {/if}
</section>
<div class="queue"><Queue {room} {round} /></div>

<style>
  section {
    display: flex;
    flex: 10;
    flex-direction: column;
    gap: 0.4rem;
  }
  .queue {
    flex: 3;
  }
  .queue:not(:has(:global(li))) {
    display: none;
  }
  .row {
    gap: 0 1rem;
    font-size: 1.15rem;
  }
  .title {
    font-size: 1.6rem;
  }
  .progress {
    flex: 1;
    font-size: 3rem;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.35rem;
  }
  .small {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1em;
    padding: 0.2em 0.45em 0.3em;
    border: var(--border);
    border-radius: 0.7em;
    background: var(--surface);
  }
  .over {
    border-color: var(--faint);
    background: var(--sunken);
  }
  .hand {
    gap: 0.1em;
    min-height: 1.55em;
  }
  .who {
    gap: 0.25em;
    font-weight: 600;
    line-height: 1;
    min-width: 0;
  }
  bdi {
    min-width: 0;
  }
  @media (width < 56rem) {
    .hand {
      flex-wrap: wrap;
    }
    .who {
      flex-basis: 7rem;
    }
  }
  @media (min-width: 56rem) {
    .boards {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 1.5rem;
    }
    .boards li {
      flex: 0 1 18.5rem;
      min-width: 0;
    }
    .boards :global(.who) {
      font-size: 1.05rem;
    }
    .hands {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      font-size: var(--size);
    }
  }
</style>
