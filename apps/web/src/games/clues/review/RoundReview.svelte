<script lang="ts">
  import type { InRound } from "../../game.ts";
  import Puzzles from "./Puzzles.svelte";

  let { round }: InRound<"clues"> = $props();
  const { grid, table, puzzles, showcase } = $derived(round);
</script>

<Puzzles {grid} puzzles={table || !showcase ? puzzles : [showcase]} />
