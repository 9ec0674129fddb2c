<!-- @component The tiles in their places. One that merges slides into the other, and slides back on an undo. -->
<script lang="ts">
  import { motionMs } from "../../app/preferences.svelte.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import { container } from "../../ui/container.ts";
  import type { Place } from "./table.ts";

  interface Props {
    places: readonly Place[];
    target: number;
    columns?: number;
    chosen?: number;
    /** Those that a hint, or the digits so far, point to. */
    lit?: readonly number[];
    /** These wiggle, and do so again for every new list. */
    shaken?: readonly number[];
    /** It makes them buttons. */
    onpick?: (place: number) => void;
  }

  let { places, target, columns = places.length, chosen, lit = [], shaken, onpick }: Props = $props();
  const rows = $derived(Math.ceil(places.length / columns));

  /** A short last row is centred. */
  function shift(place: number): string {
    const row = Math.floor(place / columns);
    const missing = row === rows - 1 ? rows * columns - places.length : 0;
    return `translate(${100 * ((place % columns) + missing / 2)}%, ${100 * row}%)`;
  }

  function wiggle(tile: HTMLElement): void {
    const turns = [0, -7, 6, -5, 3, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
    tile.animate(turns, motionMs(380));
  }
</script>

<div
  class="tiles"
  dir="ltr"
  role="group"
  aria-label={t("page.target.tilesLabel")}
  style:--columns={columns}
  style:--rows={rows}
  {@attach container}
>
  {#each places as { value, steps, into }, place (place)}
    {const text = $derived(formatNumber(value))}
    {const look = $derived([
      "tile middle",
      { made: steps.length > 0, chosen: place === chosen, lit: lit.includes(place), hit: value === target },
    ])}
    {#snippet face()}
      {#key value}<span class={{ pop: steps.length > 0 }}>{text}</span>{/key}
    {/snippet}
    <div class="place" style:transform={shift(place)}><i class="vacant"></i></div>
    <div
      class={["place held", { gone: into !== undefined, grown: places.some((each) => each.into === place) }]}
      style:transform={shift(into ?? place)}
      style:--letters={Math.max(2.4, text.length)}
    >
      {#if onpick}
        <button
          type="button"
          class={look}
          aria-pressed={place === chosen}
          disabled={into !== undefined}
          onclick={() => onpick(place)}
          {@attach (tile) => void (shaken?.includes(place) && wiggle(tile))}
        >
          {@render face()}
        </button>
      {:else}
        <b class={look}>{@render face()}</b>
      {/if}
    </div>
  {/each}
</div>

<style>
  .tiles {
    container-type: inline-size;
    position: relative;
    width: 100%;
    min-height: calc(var(--rows) * var(--row-height, 2.2em));
  }
  .place {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: calc(100% / var(--columns));
    height: calc(100% / var(--rows));
    padding: 0.1em min(0.12em, 0.7 * var(--cqi) * 6 / var(--columns)) 0.2em;
  }
  .held {
    z-index: 1;
    transition: transform 0.22s ease-out;
  }
  /* A tile slides over the others, and under the one that it merges into. */
  .grown {
    z-index: 3;
  }
  .gone {
    z-index: 2;
    visibility: hidden;
    pointer-events: none;
    transition:
      transform var(--merge-time, 0.18s) ease-in,
      visibility 0s var(--merge-time, 0.18s);
  }
  i,
  .tile {
    border-radius: min(0.4em, 22 * var(--cqi) / var(--columns));
  }
  .tile {
    padding: 0;
    border: max(2px, 0.05em) solid var(--edge);
    background: light-dark(#ffffff, var(--cream));
    box-shadow: 0 0.12em 0 var(--edge);
    color: var(--ink);
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
    user-select: none;
    transition:
      translate 0.08s,
      box-shadow 0.08s;
  }
  span {
    font-size: min(1em, 128 * var(--cqi) / var(--columns) / var(--letters));
  }
  .made {
    background: var(--grape);
  }
  /* It is pressed in and ringed, so that its colour is not all that tells. */
  .chosen {
    background: var(--sky);
    box-shadow: inset 0 0 0 0.09em var(--ink);
    translate: 0 0.12em;
  }
  button:active {
    translate: 0 0.12em;
  }
  .lit {
    outline: 0.11em dashed var(--link);
    outline-offset: 0.03em;
  }
  .hit {
    background: var(--mint);
    animation: jump 0.6s var(--spring);
  }
  @keyframes jump {
    35% {
      scale: 1.2;
      rotate: -6deg;
    }
  }
  @media (forced-colors: active) {
    .chosen {
      border-width: 0.18em;
    }
  }
</style>
