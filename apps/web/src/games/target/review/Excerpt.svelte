<script lang="ts">
  import ExcerptHeading from "../../../components/replay/ExcerptHeading.svelte";
  import type { ExcerptProps } from "../../game.ts";
  import Comparison from "./Comparison.svelte";

  let { excerpt, name, own = false }: ExcerptProps<"target"> = $props();
</script>

<ExcerptHeading {name} {own} />
<div style:font-size={own || name ? undefined : "min(1.6rem, 5vw)"}>
  <Comparison puzzle={excerpt} way={excerpt.players[0]} {own} />
</div>
