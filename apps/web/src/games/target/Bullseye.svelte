<!-- @component How close everyone is, without how they got there. Characters close in from the rim. -->
<script lang="ts">
  import { shownName } from "../../app/names.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import Figure from "../../components/stage/Figure.svelte";
  import { container } from "../../ui/container.ts";
  import type { InRound } from "../game.ts";
  import { dartsOf, type Dart } from "./standings.ts";

  /** In hundredths of the board's width. A miss by one is clear of the centre, and no miss is as far out as the rim. */
  const RADIUS = { centre: 16, nearest: 24, furthest: 37, rim: 43 };
  const MOST_LABELLED = 8;
  const GOLDEN_ANGLE = 2.39996;

  let { room, round, youId }: InRound<"target"> & { youId?: string } = $props();
  const darts = $derived(dartsOf(round, youId));
  const hits = $derived(darts.filter(({ distance }) => distance === 0));
  const size = $derived(
    darts.length <= MOST_LABELLED ? 12 : darts.length <= 20 ? 9 : darts.length <= 48 ? 6.5 : 4,
  );

  function spotOf(dart: Dart, index: number): { radius: number; angle: number; width: number } {
    const { distance } = dart;
    if (distance === 0) {
      const [nth, count] = [hits.indexOf(dart), hits.length];
      const width = Math.min(1.3 * size, 26 / Math.sqrt(count));
      const room = count === 1 ? 0 : RADIUS.centre - width / 2;
      return count <= 6
        ? { radius: room, angle: (2 * Math.PI * nth) / count + Math.PI / 2, width }
        : { radius: room * Math.sqrt((nth + 0.5) / count), angle: nth * GOLDEN_ANGLE, width };
    }
    // Nameless figures are in order of distance, and would make a spiral if they stood side by side.
    const angle =
      dart.key === dart.playerId ? (2 * Math.PI * (index + 0.5)) / darts.length : index * GOLDEN_ANGLE;
    if (distance === undefined) return { radius: RADIUS.rim, angle, width: size };
    const share = Math.min(1, Math.log(distance) / Math.log(round.target ?? 2));
    return { radius: RADIUS.nearest + share * (RADIUS.furthest - RADIUS.nearest), angle, width: size };
  }
</script>

<div class="board" dir="ltr" {@attach container}>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="43" class="rim" />
    <circle r="38" />
    <circle r="30.7" class="light" />
    <circle r="23.4" />
    <circle r={RADIUS.centre + 0.6} class="centre" />
  </svg>
  <ul class="bare" aria-label={t("page.target.closeness")}>
    {#each darts as dart, index (dart.key)}
      {const { playerId, distance } = $derived(dart)}
      {const { radius, angle, width } = $derived(spotOf(dart, index))}
      {const player = $derived(playerId === undefined ? undefined : playerIn(room, playerId))}
      <li
        class={["middle", { waiting: distance === undefined, named: player }]}
        aria-hidden={!player}
        style:left="{50 + radius * Math.sin(angle)}%"
        style:top="{50 - radius * Math.cos(angle)}%"
        style:--size={width}
      >
        <span class="face middle"><Figure {player} moves={distance === 0 ? 1 : 0} /></span>
        {#if player}
          {const isLabelled = $derived(
            distance !== 0 && (darts.length <= MOST_LABELLED || playerId === youId),
          )}
          <bdi translate="no" class={isLabelled ? "name" : "visually-hidden"}>{shownName(player)}</bdi>
          <span class="visually-hidden">
            {distance
              ? t("page.target.away", { distance })
              : t("page.target.status", { hit: distance === 0 })}
          </span>
          {#if distance && isLabelled && distance < 1_000}
            {#key distance}<b class="pop" aria-hidden="true">{formatNumber(distance)}</b>{/key}
          {/if}
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .board {
    container-type: inline-size;
    position: relative;
    width: min(100%, var(--board-size, 21rem));
    margin-inline: auto;
  }
  svg {
    display: block;
  }
  circle {
    fill: #4a3aa8;
    stroke: var(--edge);
    stroke-width: 0.5;
  }
  .rim {
    fill: none;
    stroke: var(--faint);
    stroke-dasharray: 1.5 2;
  }
  .light {
    fill: #6d5bd6;
  }
  .centre {
    fill: var(--sun);
  }
  li {
    position: absolute;
    width: 0;
    height: 0;
    transition:
      left 0.8s var(--spring),
      top 0.8s var(--spring);
  }
  .named {
    z-index: 1;
  }
  .face {
    flex: none;
    font-size: calc(var(--size) * var(--cqi) / 1.8);
    transition: font-size 0.4s;
  }
  li:not(.named) .face {
    scale: 0.8;
  }
  .waiting .face {
    opacity: 0.65;
  }
  .name,
  b {
    position: absolute;
    padding: 0 0.35em;
    border-radius: 0.6em;
    font-size: calc(3.9 * var(--cqi));
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .name {
    top: calc(var(--size) * 0.46 * var(--cqi));
    width: max-content;
    max-width: calc(27 * var(--cqi));
    background: var(--sunken);
  }
  b {
    bottom: calc(var(--size) * 0.22 * var(--cqi));
    left: calc(var(--size) * 0.25 * var(--cqi));
    border: var(--border);
    background: var(--cream);
    color: var(--ink);
    white-space: nowrap;
  }
</style>
