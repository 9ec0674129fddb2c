<!-- @component A player's own grid. A tap or a drag on it only ever crosses out or brings back, and never answers. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import { columnsOf, rowsOf } from "./grid.ts";
  import type { Notes } from "./notes.svelte.ts";
  import Square from "./Square.svelte";

  /** A click this soon after a finger lifted is that finger's. Any other comes from a key or a screen reader. */
  const SAME_TAP_MS = 500;
  /** A quick drag reports few points, so the way between them is followed in steps of this many pixels. */
  const STRIDE = 8;

  interface Props {
    grid: number;
    notes: Notes;
    wrong: readonly number[];
    proposed: readonly number[];
  }

  let { grid, notes, wrong, proposed }: Props = $props();
  const columns = $derived(columnsOf(grid));
  let board = $state<HTMLElement>();
  let focused = $state(1);
  let finger: { id: number; x: number; y: number } | undefined;
  let liftedAt = -Infinity;

  function lookOf(value: number): "wrong" | "out" | "proposed" | "open" {
    if (wrong.includes(value)) return "wrong";
    if (notes.crossed.includes(value)) return "out";
    return proposed.includes(value) ? "proposed" : "open";
  }

  function valueAt(x: number, y: number): number | undefined {
    const { left = 0, top = 0, width = 0, height = 0 } = board?.getBoundingClientRect() ?? {};
    const [across, down] = [(x - left) / width, (y - top) / height];
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return undefined;
    return Math.floor((down * grid) / columns) * columns + Math.floor(across * columns) + 1;
  }

  function press({ pointerId: id, clientX: x, clientY: y, button, isPrimary }: PointerEvent): void {
    const value = valueAt(x, y);
    if (!value || button !== 0 || !isPrimary) return;
    finger = { id, x, y };
    board?.setPointerCapture(id);
    notes.turn(value);
  }

  function drag({ pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    if (finger?.id !== id) return;
    const [dx, dy] = [x - finger.x, y - finger.y];
    const steps = Math.floor(Math.hypot(dx, dy) / STRIDE);
    // A tap that trembles at the edge of its number must not take the next one too.
    if (steps === 0) return;
    for (let step = 1; step <= steps; step++) {
      const value = valueAt(finger.x + (dx * step) / steps, finger.y + (dy * step) / steps);
      if (value) notes.extend(value);
    }
    finger = { id, x, y };
  }

  function lift({ pointerId, timeStamp }: PointerEvent): void {
    if (finger?.id === pointerId) [finger, liftedAt] = [undefined, timeStamp];
  }

  function steer(event: KeyboardEvent): void {
    liftedAt = -Infinity;
    const column = (focused - 1) % columns;
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -column,
      End: columns - 1 - column,
    };
    const move = moves[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Backspace") notes.undo();
    else if (move === undefined) return;
    event.preventDefault();
    const next = board?.querySelectorAll("button")[focused - 1 + (move ?? 0)];
    next?.focus();
    if (next && move && event.shiftKey) notes.extend(focused);
  }
</script>

<div
  bind:this={board}
  class={["board", { few: columns < 10 }]}
  role="grid"
  dir="ltr"
  tabindex="-1"
  aria-label={t("page.clues.grid")}
  onpointerdown={press}
  onpointermove={drag}
  onpointerup={lift}
  onpointercancel={lift}
  onkeydown={steer}
>
  {#each rowsOf(grid) as row, index (index)}
    <div role="row">
      {#each row as value (value)}
        {const look = $derived(lookOf(value))}
        <div role="gridcell">
          <button
            type="button"
            class="bare"
            tabindex={value === focused ? 0 : -1}
            aria-label={look === "out" || look === "wrong" ? t("page.clues.crossed", { value }) : undefined}
            onfocus={() => (focused = value)}
            onclick={({ timeStamp }) => timeStamp - liftedAt > SAME_TAP_MS && notes.turn(value)}
          >
            <Square {value} {look} />
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .board {
    display: grid;
    flex: none;
    grid-auto-rows: minmax(0, 1fr);
    height: min(20rem, 88vw);
    font-size: min(1rem, 4.3vw);
    touch-action: pinch-zoom;
    user-select: none;
  }
  .few {
    height: min(18rem, 76vw);
    font-size: min(1.6rem, 7vw);
  }
  [role="row"] {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  button {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0.06em;
    outline-offset: -1px;
  }
</style>
