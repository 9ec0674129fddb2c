<script lang="ts">
  import type { TargetReplay } from "@numberhall/rules/target";
  import { t } from "../../../app/text.ts";
  import Comparison from "./Comparison.svelte";

  let { excerpt, name, own = false }: { excerpt: TargetReplay; name?: string; own?: boolean } = $props();
</script>

{#if !own}<h2><bdi translate="no">{name ?? t("page.guess.review.someone")}</bdi></h2>{/if}
<div style:font-size={own || name ? undefined : "min(1.6rem, 5vw)"}>
  <Comparison puzzle={excerpt} way={excerpt.players[0]} {own} />
</div>
