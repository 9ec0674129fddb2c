<!-- @component A table's puzzles. Its name is left out, since that would say who sat there. -->
<script lang="ts">
  import type { CluesReplay } from "@numberhall/rules/clues";
  import { t } from "../../../app/text.ts";
  import Puzzles from "./Puzzles.svelte";

  let { excerpt, name, own = false }: { excerpt: CluesReplay; name?: string; own?: boolean } = $props();
</script>

{#if !own}<h2><bdi translate="no">{name ?? t("page.guess.review.someone")}</bdi></h2>{/if}
<div style:font-size={own || name ? undefined : "min(1.3rem, 5vw)"}>
  <Puzzles grid={excerpt.grid} puzzles={excerpt.tables[0]?.puzzles ?? []} />
</div>
