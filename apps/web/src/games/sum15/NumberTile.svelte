<!-- @component One of a board's tiles. A longer label is set smaller, so that every set fits the same places. -->
<script lang="ts">
  import { labelOf, type Board } from "@numberhall/rules/sum15";
  import type { ComponentProps } from "svelte";
  import Expression from "../../ui/Expression.svelte";
  import Tile from "../../ui/Tile.svelte";

  let { board, value, tone }: { board: Board; value: number; tone: ComponentProps<typeof Tile>["tone"] } =
    $props();
</script>

<Tile {tone}>
  <span class={["middle", { tenths: board === "tenths", negatives: board === "negatives" }]}>
    <Expression expression={labelOf(board, value)} />
  </span>
</Tile>

<style>
  span {
    --fraction-size: 0.58em;
  }
  .tenths {
    font-size: 0.78em;
  }
  .negatives {
    font-size: 0.88em;
  }
</style>
