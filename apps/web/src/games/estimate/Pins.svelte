<!-- @component Everyone's markers on one line, as their characters. It fills the height that it is given. -->
<script lang="ts">
  import { POINTS, type Question } from "@numberhall/rules/estimate";
  import type { Snippet } from "svelte";
  import { numberText } from "../../app/numbers.ts";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Axis from "./Axis.svelte";
  import { FEW, layOut, turnsOf } from "./layout.ts";
  import { shareOf, showsValue } from "./numbers.ts";
  import Pin from "./Pin.svelte";
  import type { Pin as Placed } from "./pins.ts";
  import { placeText, shortName } from "./wording.ts";

  const WIDE = 700;

  interface Props {
    question: Question;
    pins: readonly Placed[];
    playerOf: (id: string) => Named;
    /** Among pupils no name is written by a marker, so nothing moves when the closest is shown. */
    hasNames: boolean;
    youId?: string;
    /** How many have dropped. `at once` is for markers that were on the line already. */
    dropped?: number | "in turn" | "at once";
    /** The value of the marker that the viewer backs. */
    backed?: number;
    /** Makes each marker a button. */
    onback?: (value: number) => unknown;
    guided?: boolean;
    /** Stands behind the markers, and is as wide as the line. */
    children?: Snippet;
  }

  let {
    question,
    pins,
    playerOf,
    hasNames,
    youId,
    dropped = "in turn",
    backed,
    onback,
    guided,
    children,
  }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  const inset = $derived(Math.max(22, width * 0.045));

  function labelOf({ playerId, value }: Placed): string[] {
    const name = hasNames && playerId !== undefined ? [shortName(playerOf(playerId))] : [];
    const label = showsValue(question) ? [...name, numberText(value)] : name;
    // A wide screen is short of height, and a phone of width.
    return width > WIDE && label.length > 1 ? [label.join(" · ")] : label;
  }

  function spokenOf({ playerId, value, payout }: Placed): string {
    const whose = playerId === undefined ? "nobody" : playerId === youId ? "you" : "named";
    const name = playerId === undefined ? "" : shownName(playerOf(playerId));
    const marker = t("page.estimate.marker.whose", { whose, name, place: placeText(question, value) });
    return payout ? t("page.estimate.bets.pays", { marker, points: payout }) : marker;
  }

  // Each push of the room brings new objects, and a crowd is too dear to lay out again for the same markers.
  const described = $derived(
    JSON.stringify(pins.map((pin) => ({ share: shareOf(question, pin.value), label: labelOf(pin) }))),
  );
  const items = $derived(JSON.parse(described) as Parameters<typeof layOut>[0]);
  const layout = $derived(layOut(items, { width, height, inset }));
  const turns = $derived(turnsOf(items.length, question.number));
  const isCrowd = $derived(pins.length > FEW);
  const isDown = (turn: number): boolean => typeof dropped !== "number" || turn < dropped;
  const delayOf = (turn: number): number =>
    dropped === "in turn" ? (turn * Math.min(1_000, 180 * pins.length)) / pins.length : 0;
</script>

<div class="pins" dir="ltr" style:--inset="{inset}px">
  <div class="area" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="behind">{@render children?.()}</div>
    {#if layout}
      {const { size, spots, labelSize } = $derived(layout)}
      <svg class={{ crowd: isCrowd }} aria-hidden="true" stroke-width={Math.max(1.5, size / 22)}>
        {#each spots as { x, y, exact }, index (index)}
          {const turn = $derived(turns[index] ?? 0)}
          {#if isDown(turn)}
            <g class={{ lands: dropped !== "at once" }} style:animation-delay="{delayOf(turn) + 250}ms">
              <path d="M{x} {height - y - size / 2}V{height - y}L{exact} {height}" />
              <circle cx={exact} cy={height} r={Math.max(3, size / 11)} />
            </g>
          {/if}
        {/each}
      </svg>
      <ol
        class="bare"
        aria-label={t("page.estimate.marker.all")}
        style:font-size="{size}px"
        style:--label-size="{labelSize}px"
      >
        {#each pins as pin, index (index)}
          {const spot = $derived(spots[index])}
          {const turn = $derived(turns[index] ?? 0)}
          {const isFirst = $derived(pins[index - 1]?.value !== pin.value)}
          {#if spot && isDown(turn)}
            <li
              class={{
                drops: dropped !== "at once",
                front: pin.isClosest || pin.isWildest || (youId && pin.playerId === youId),
              }}
              style:left="{spot.x}px"
              style:bottom="{spot.y}px"
              style:animation-delay="{delayOf(turn)}ms"
            >
              <Pin
                {pin}
                player={pin.playerId === undefined ? undefined : playerOf(pin.playerId)}
                label={labelSize ? (items[index]?.label ?? []) : []}
                spoken={spokenOf(pin)}
                isYours={youId !== undefined && pin.playerId === youId}
                isBacked={pin.value === backed && isFirst}
                isDouble={pin.payout === POINTS.outerBet && (isFirst || !isCrowd)}
                showsPoints={!isCrowd && hasNames}
                {isCrowd}
                onback={onback && (() => onback(pin.value))}
              />
            </li>
          {/if}
        {/each}
      </ol>
    {/if}
  </div>
  <Axis {question} {guided} />
</div>

<style>
  .pins {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding-top: var(--headroom, 0.6em);
  }
  .area {
    position: relative;
    z-index: 1;
    flex: 1;
    min-height: var(--pins-height, min(13.5rem, 60vw));
    margin-bottom: -0.3em;
  }
  .behind {
    position: absolute;
    inset: calc(-1 * var(--headroom, 0.6em)) var(--inset) -0.3em;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--text);
  }
  path {
    fill: none;
    stroke: var(--muted);
    stroke-linejoin: round;
  }
  .crowd path {
    opacity: 0.3;
  }
  li {
    position: absolute;
    translate: -50%;
  }
  .front {
    z-index: 1;
  }
  .drops {
    animation: drop 0.55s backwards;
    transform-origin: bottom;
  }
  .lands {
    animation: appear 0.15s backwards;
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-2.5em);
      animation-timing-function: ease-in;
    }
    45% {
      opacity: 1;
      transform: scale(1.2, 0.78);
    }
    72% {
      transform: translateY(-0.2em) scale(0.96, 1.05);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
