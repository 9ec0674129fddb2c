<!-- @component A lane for each player, in order of joining. It tells attempts used or secrets found, and nothing about the guesses. -->
<script lang="ts">
  import { legPuzzle, type Standing } from "@numberhall/rules/guess";
  import { shownName } from "../../../app/names.ts";
  import { t } from "../../../app/text.ts";
  import type { Leader } from "../../../components/big-screen/leader.ts";
  import { playerIn } from "../../../components/players.ts";
  import Avatar from "../../../ui/Avatar.svelte";
  import { colourOf } from "../../../ui/characters.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Place from "../../../ui/Place.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import type { InRound } from "../../game.ts";

  const LANES_SHOWN = 48;
  const SPRINT_TRACK = 7;
  const LAYOUTS = [
    { upTo: 4, columns: 1, size: 1.9 },
    { upTo: 7, columns: 1, size: 1.4 },
    { upTo: 14, columns: 2, size: 1.45 },
    { upTo: 20, columns: 2, size: 1.1 },
    { upTo: 26, columns: 2, size: 0.88 },
    { upTo: 36, columns: 3, size: 0.92 },
  ];

  let { room, round, leaders }: InRound<"guess"> & { leaders: Leader[] } = $props();
  const former = $derived(round.formerStandings ?? []);
  // Whoever has gone keeps their lane only if it ends in a place.
  const lanes = $derived([...round.standings, ...former.filter(({ status }) => status === "won")]);
  const shown = $derived(lanes.slice(0, LANES_SHOWN));
  const more = $derived(round.racing - former.filter(({ status }) => status !== "won").length - shown.length);
  const { columns, size } = $derived(
    LAYOUTS.find(({ upTo }) => shown.length <= upTo) ?? { columns: 4, size: 0.8 },
  );
  // A sprint has no finish line, so the track grows to stay ahead of the leader.
  const length = $derived(Math.max(SPRINT_TRACK, ...shown.map(({ found = 0 }) => found + 1)));

  function runOf({ found, attempts, status }: Standing): number {
    if (found !== undefined) return (found + attempts / legPuzzle(found).maxAttempts) / length;
    return status === "guessing" ? attempts / round.maxAttempts : 1;
  }
</script>

<ul
  class="bare"
  aria-label={t("page.guess.bigScreen.lanes")}
  style:--columns={columns}
  style:--size="{size}rem"
  data-shrinks
>
  {#each shown as lane (lane.playerId)}
    {const { playerId, attempts, status, found } = $derived(lane)}
    {const player = $derived(playerIn(room, playerId))}
    {const place = $derived(leaders.find((leader) => leader.player.id === playerId)?.place)}
    <!-- A hit outside the top five and a miss look alike, so that nobody is shown up. -->
    {const done = $derived(status !== "guessing")}
    <li>
      <span class="inline name">
        <bdi translate="no">{shownName(player)}</bdi>{#if player.bot}<span class="tag">
            {t("page.players.bot")}
          </span>{/if}
      </span>
      <span class="track" style:--run={runOf(lane)}>
        <span class="trail" style:background={colourOf(player)}><Avatar {player} /></span>
      </span>
      <span class="middle goal">
        {#if found !== undefined}
          {#key found}<span class="pop"><Tile tone={place === 1 ? "sun" : "cream"}>{found}</Tile></span>{/key}
        {:else if place}
          <Place {place} />
        {:else if done}
          <span role="img" aria-label={t("page.guess.bigScreen.done")}><Icon name="flag" /></span>
        {:else}
          <small>{attempts}/{round.maxAttempts}</small>
        {/if}
      </span>
    </li>
  {/each}
</ul>
{#if more > 0}<b class="centred">{t("page.players.more", { count: more })}</b>{/if}

<style>
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: fit-content(55%) minmax(0, 1fr) minmax(2.3em, auto);
    align-content: center;
    align-items: center;
    gap: 0.3em;
    font-size: min(1em, 6vw);
  }
  /* Lanes share their columns, so that names get the width of the longest and tracks start level. */
  li {
    display: contents;
  }
  .name {
    justify-content: end;
    gap: 0.2em;
    min-width: 0;
    font-weight: 600;
    line-height: 1;
    text-align: end;
  }
  bdi {
    min-width: 0;
  }
  .track {
    border-radius: 1em;
    background: var(--faint);
  }
  .trail {
    display: flex;
    justify-content: end;
    width: calc(1.8em + (100% - 1.8em) * var(--run));
    border-radius: 1em;
    transition: width 0.6s cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  .goal {
    font-weight: 500;
  }
  @media (min-width: 56rem) {
    ul {
      grid-template-columns: repeat(
        var(--columns),
        fit-content(calc(66% / var(--columns))) minmax(4.5em, 1fr) minmax(2.3em, auto)
      );
      font-size: var(--size);
    }
  }
</style>
