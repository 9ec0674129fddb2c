<!-- @component A list whose cells are as large as the stage allows. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { gridFor, type Size } from "./grid.ts";
  import Measured from "./Measured.svelte";

  interface Props {
    label: string;
    items: readonly Item[];
    keyOf: (item: Item) => string;
    /** In em, which this list sets. */
    cell: Size;
    /** As `Measured` takes it. */
    tall: number;
    /** It is told how many pixels an em has. */
    children: Snippet<[item: Item, em: number]>;
  }

  let { label, items, keyOf, cell, tall, children: content }: Props = $props();
</script>

<Measured {tall}>
  {#snippet children(width, height)}
    {const { columns, scale } = $derived(gridFor(items.length, cell, { width: width - 1, height }))}
    <ul
      class="bare"
      aria-label={label}
      style:font-size="{scale}px"
      style:width="{columns * cell.width * scale + 1}px"
    >
      {#each items as item (keyOf(item))}
        <li style:width="{cell.width * scale}px" style:height="{cell.height * scale}px">
          {@render content(item, scale)}
        </li>
      {/each}
    </ul>
  {/snippet}
</Measured>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    height: 100%;
    margin-inline: auto;
  }
  li {
    position: relative;
  }
</style>
