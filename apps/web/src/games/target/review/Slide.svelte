<!-- @component The different ways in which a class made the target, or came near it. -->
<script lang="ts">
  import type { TypesOf } from "@numberhall/rules";
  import { formatNumber, t } from "../../../app/text.ts";
  import Tally from "../../../components/Tally.svelte";
  import Tile from "../../../ui/Tile.svelte";

  let { slide }: { slide: TypesOf["target"]["slide"] } = $props();
  const { kind, tiles, target, ways } = $derived(slide);
  const longest = $derived(Math.max(...ways.map(({ formula }) => formula.length)));
</script>

<h2>{t("page.slides.ways", { kind, target })}</h2>
<p class="row centred" dir="ltr">
  {#each tiles as tile, index (index)}<Tile tone="cream">{tile}</Tile>{/each}
</p>
<Tally rows={ways} width={Math.max(13, 8 + longest / 2)}>
  {#snippet children({ formula, value, isShortest })}
    <span dir="ltr">{formula} = {formatNumber(value)}</span>
    {#if isShortest}<span class="tag">{t("page.target.shortest")}</span>{/if}
  {/snippet}
</Tally>

<style>
  .tag {
    background: var(--sun);
    font-size: 0.55em;
    vertical-align: middle;
  }
</style>
