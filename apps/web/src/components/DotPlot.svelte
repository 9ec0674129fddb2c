<!-- @component Answers as dots that pile up over a line. Its height is `--plot-height`. -->
<script lang="ts">
  const COLUMNS = 36;

  /** How far along the line each answer is, from 0 to 1 and in rising order. */
  let { shares }: { shares: readonly number[] } = $props();
  const piles = $derived.by(() => {
    const all: number[][] = [];
    for (const share of shares) {
      const pile = all.at(-1);
      if (pile && share - (pile[0] ?? 0) < 1 / COLUMNS) pile.push(share);
      else all.push([share]);
    }
    return all;
  });
  const tallest = $derived(Math.max(2, ...piles.map(({ length }) => length)));
</script>

<div class="dots" dir="ltr" style:--tallest={tallest}>
  {#each piles as pile, column (column)}
    {#each pile as share, row (row)}<i style:left="{100 * share}%" style:--row={row}></i>{/each}
  {/each}
</div>

<style>
  .dots {
    --dot: min(1em, 3.6vw);
    position: relative;
    height: var(--plot-height, 6em);
  }
  i {
    position: absolute;
    bottom: calc(var(--row) * min(var(--dot), (100% - var(--dot)) / (var(--tallest) - 1)));
    width: var(--dot);
    height: var(--dot);
    margin-left: calc(var(--dot) / -2);
    border: max(1px, 0.07em) solid var(--edge);
    border-radius: 50%;
    background: var(--sky);
    animation: drop 0.5s calc(var(--row) * 70ms) ease-in backwards;
    forced-color-adjust: none;
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -4em;
    }
  }
</style>
