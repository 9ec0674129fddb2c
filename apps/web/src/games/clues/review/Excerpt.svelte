<!-- @component A table's puzzles. Its name is left out, since that would say who sat there. -->
<script lang="ts">
  import ExcerptHeading from "../../../components/replay/ExcerptHeading.svelte";
  import type { ExcerptProps } from "../../game.ts";
  import Puzzles from "./Puzzles.svelte";

  let { excerpt, name, own = false }: ExcerptProps<"clues"> = $props();
</script>

<ExcerptHeading {name} {own} />
<div style:font-size={own || name ? undefined : "min(1.3rem, 5vw)"}>
  <Puzzles grid={excerpt.grid} puzzles={excerpt.tables[0]?.puzzles ?? []} />
</div>
