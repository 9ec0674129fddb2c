<!-- @component A way as far as its step number `taken`: the tiles merge, and the sums are written under them. -->
<script lang="ts">
  import type { Step } from "@numberhall/rules/target";
  import Steps from "./Steps.svelte";
  import { layOut, movesOf } from "./table.ts";
  import Tiles from "./Tiles.svelte";

  interface Props {
    tiles: readonly number[];
    target: number;
    steps: readonly Step[];
    taken: number;
    columns?: number;
  }

  let { tiles, target, steps, taken, columns }: Props = $props();
  const { places } = $derived(layOut(tiles, movesOf(tiles, steps.slice(0, taken))));
</script>

<div class="tiles" style:--row-height={columns && "1.9em"}><Tiles {places} {target} {columns} /></div>
<div class="steps"><Steps steps={steps.slice(0, taken)} {target} /></div>

<style>
  .tiles {
    --merge-time: 0.3s;
    width: min(100%, 18em);
    margin-inline: auto;
    font-size: min(1.8em, 8vw);
  }
  .steps {
    min-height: var(--steps-height, 5.2em);
    font-size: min(1.2em, 6vw);
  }
</style>
