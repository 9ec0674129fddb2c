<!-- @component A place for each puzzle of a round, with the points of those that are over. -->
<script lang="ts">
  import { range } from "@numberhall/rules/clues";
  import { t } from "../../app/text.ts";
  import Tile from "../../ui/Tile.svelte";

  let { marks, count }: { marks: readonly number[]; count: number } = $props();
  const points = $derived(marks.reduce((sum, mark) => sum + mark, 0));
</script>

<span class="marks" role="img" aria-label={t("page.match.points", { points })}>
  {#each range(0, count - 1) as index (index)}
    {const mark = $derived(marks[index])}
    {#if mark === undefined}
      <i class="vacant"></i>
    {:else}
      <span class="middle pop">
        <Tile tone={mark > 1 ? "mint" : mark > 0 ? "sun" : "cream"}>{mark}</Tile>
      </span>
    {/if}
  {/each}
</span>

<style>
  .marks {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.2em;
  }
  i {
    width: 1.45em;
    height: 1.45em;
    border-color: var(--muted);
    border-radius: 0.36em;
  }
</style>
