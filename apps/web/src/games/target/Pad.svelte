<!-- @component The tiles and the signs under a thumb, and the same from a keyboard. -->
<script lang="ts">
  import { plainNumber } from "@numberhall/rules";
  import { signOf, type Puzzle } from "@numberhall/rules/target";
  import { tick } from "svelte";
  import { t } from "../../app/text.ts";
  import { endTyping, layOut, matching, pickSign, pickTile, typeDigit, undo, type Table } from "./table.ts";
  import Tiles from "./Tiles.svelte";
  import { SIGN_TEXT } from "./wording.ts";

  const SIGN_NAMES = { "+": "add", "-": "subtract", "*": "multiply", "/": "divide" };
  const ARROWS: Record<string, [x: number, y: number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  interface Props extends Puzzle {
    table: Table;
    /** The places that a hint points to. */
    hinted: readonly number[];
    onchange: (table: Table) => void;
  }

  let { tiles, signs, target, table, hinted, onchange }: Props = $props();
  let pad: HTMLElement;

  function focusChosen(): void {
    (pad.querySelector<HTMLElement>(".chosen") ?? pad.querySelector<HTMLElement>("button:enabled"))?.focus();
  }

  /** Goes to the nearest button that way, and would rather go further than sideways. */
  function moveFocus([x, y]: [number, number]): void {
    const buttons = [...pad.querySelectorAll<HTMLElement>("button:enabled")];
    const from = buttons.find((button) => button === document.activeElement)?.getBoundingClientRect();
    if (!from) return focusChosen();
    const ahead = buttons.flatMap((button) => {
      const to = button.getBoundingClientRect();
      const [across, down] = [
        to.left + to.right - from.left - from.right,
        to.top + to.bottom - from.top - from.bottom,
      ];
      const [along, aside] = [across * x + down * y, Math.abs(across * y + down * x)];
      return along > from.height / 2 ? [{ button, cost: along + (x ? 9 : 1) * aside }] : [];
    });
    ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
  }

  function afterKey(key: string): Table | undefined {
    const sign = signOf(key);
    if (sign && signs.includes(sign)) return pickSign(tiles, table, sign);
    if (/^\p{Nd}$/u.test(key)) return typeDigit(tiles, table, plainNumber(key));
    if (key === "Backspace") return undo(table);
    if (key === "Delete") return { moves: [] };
    // Otherwise Enter presses the button that has the focus.
    return table.typed && ["Enter", " ", "="].includes(key) ? endTyping(tiles, table) : undefined;
  }

  /** The focus follows, or an Enter out of habit would press whatever was clicked last. */
  async function type(next: Table): Promise<void> {
    onchange(next);
    await tick();
    focusChosen();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || pad.closest("[inert]") || document.querySelector("dialog[open]"))
      return;
    const [arrow, next] = [ARROWS[key], afterKey(key)];
    if (arrow) moveFocus(arrow);
    else if (next) void type(next);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="pad" bind:this={pad}>
  <Tiles
    places={layOut(tiles, table.moves).places}
    {target}
    columns={Math.ceil(tiles.length / 2)}
    chosen={table.from}
    lit={table.typed ? matching(tiles, table, table.typed) : hinted}
    shaken={table.slip?.places}
    onpick={(place) => onchange(pickTile(tiles, table, place))}
  />
  <div class="signs" dir="ltr" role="group" aria-label={t("page.target.signs")}>
    {#each signs as sign (sign)}
      <button
        type="button"
        class="callout"
        aria-label={t("page.target.sign", { operation: SIGN_NAMES[sign] })}
        aria-pressed={table.sign === sign}
        onclick={() => onchange(pickSign(tiles, table, sign))}
      >
        {SIGN_TEXT[sign]}
      </button>
    {/each}
  </div>
</div>

<style>
  .pad {
    --row-height: 1.75em;
    display: grid;
    flex: 3 0 auto;
    grid-template: 2.5fr 1fr / minmax(0, 1fr);
    gap: 0.1em;
    max-height: 7.8em;
    font-size: min(2.2rem, 10vw);
    touch-action: manipulation;
  }
  .signs {
    display: flex;
    gap: 0.22em;
    padding: 0 0.12em 0.12em;
  }
  button {
    flex: 1;
    min-width: 0;
    min-height: 1.05em;
    padding: 0;
    border-radius: 1em;
    background: var(--pink);
    box-shadow: 0 0.12em 0 var(--edge);
    font-size: 1.3em;
    font-weight: 600;
    line-height: 0.9;
    user-select: none;
  }
  button:active,
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 0.09em var(--ink);
    translate: 0 0.12em;
  }
  [aria-pressed="true"] {
    background: var(--sky);
  }
  @media (forced-colors: active) {
    [aria-pressed="true"] {
      border-width: 0.18em;
    }
  }
</style>
