<!-- @component A puzzle's grid after its first `step` clues. One step past the last, the secret stands out. -->
<script lang="ts">
  import { fitting, messageOf, range, type Clue } from "@numberhall/rules/clues";
  import { t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import { columnsOf } from "./grid.ts";
  import Square from "./Square.svelte";

  interface Props {
    grid: number;
    puzzle: { secret: number; clues: readonly (Clue & { playerId: string })[] };
    step: number;
    /** Left out, nobody is shown to hold a clue. */
    playerOf?: (id: string) => Named;
    onScreen?: boolean;
  }

  let { grid, puzzle, step, playerOf, onScreen = false }: Props = $props();
  const { clues, secret } = $derived(puzzle);
  const leftAfter = (count: number): number[] => fitting(clues.slice(0, count), grid);
  const left = $derived(leftAfter(step));
  const columns = $derived(columnsOf(grid));
</script>

<div class={["shrinking", { onScreen }]}>
  <ol class="bare vertical" aria-label={t("page.clues.title")}>
    {#each clues as clue, index (index)}
      <li class={["inline callout", { pop: index < step, hidden: index >= step, now: index === step - 1 }]}>
        {#if playerOf}<span class="holder middle"><Avatar player={playerOf(clue.playerId)} /></span>{/if}
        <b class="grow">{t(messageOf(clue))}</b>
        <small>{t("page.clues.left", { count: leftAfter(index + 1).length })}</small>
      </li>
    {/each}
  </ol>
  <div class={["grid", { few: columns < 10 }]} dir="ltr" aria-hidden="true" style:--columns={columns}>
    {#each range(1, grid) as value (value)}
      {const isLeft = $derived(left.includes(value))}
      <div class={{ gone: !isLeft }} style:transition-delay="{(value / grid) * 0.5}s">
        <Square {value} look={value === secret && step > clues.length ? "secret" : "open"} />
      </div>
    {/each}
  </div>
</div>

<style>
  .shrinking,
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }
  li {
    padding: 0.15em 0.5em;
    background: var(--cream);
    font-size: min(1em, 4.4vw);
    line-height: 1.15;
    text-align: start;
  }
  .now {
    background: var(--sun);
  }
  .hidden {
    visibility: hidden;
  }
  .holder {
    font-size: 0.8em;
  }
  .grid {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.12em;
    width: min(100%, 26em);
    height: min(19em, 82vw);
    margin: 0.3em auto;
    font-size: min(1em, 4.2vw);
  }
  .few > div {
    --secret-scale: 1.15;
    font-size: 1.6em;
  }
  .grid > div {
    border-radius: 0.36em;
    transition: scale 0.4s;
  }
  .gone {
    background: var(--faint);
    scale: 0.45;
  }
  .gone > :global(span) {
    visibility: hidden;
    opacity: 0;
    transition:
      opacity 0.4s,
      visibility 0.4s;
    transition-delay: inherit;
  }
  @media (min-width: 56rem) and (min-height: 30rem) and (orientation: landscape) {
    .onScreen {
      flex-direction: row;
      align-items: center;
      gap: 1.5rem;
      font-size: 1.2rem;
    }
    .onScreen ol {
      flex: 1;
      font-size: 2rem;
    }
    .onScreen .grid {
      flex: none;
      width: 22em;
    }
  }
</style>
