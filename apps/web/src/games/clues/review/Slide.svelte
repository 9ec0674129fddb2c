<!-- @component One table's puzzle: what each clue left, and any wrong answer for the class to find the fault in. -->
<script lang="ts">
  import type { TypesOf } from "@numberhall/rules";
  import { fitting, messageOf } from "@numberhall/rules/clues";
  import { t } from "../../../app/text.ts";
  import Tile from "../../../ui/Tile.svelte";

  const MOST_LISTED = 8;

  let { slide }: { slide: TypesOf["clues"]["slide"] } = $props();
  const { grid, secret, clues, tried } = $derived(slide);
</script>

<h2>{t("page.slides.clues", { secret })}</h2>
<ol class="bare">
  {#each clues as clue, index (index)}
    {const left = $derived(fitting(clues.slice(0, index + 1), grid))}
    <li class="row apart pop" style:animation-delay="{index * 300}ms">
      <b>{t(messageOf(clue))}</b>
      <span class="row">
        {#each left.length <= MOST_LISTED ? left : [] as value (value)}
          <Tile tone={left.length === 1 ? "mint" : "cream"}>{value}</Tile>
        {:else}
          <span class="muted">{t("page.clues.left", { count: left.length })}</span>
        {/each}
      </span>
    </li>
  {/each}
</ol>
{#each tried.slice(0, 1) as value (value)}<p>{t("page.slides.tried", { value })}</p>{/each}

<style>
  ol {
    display: grid;
    gap: 0.35em;
  }
  li {
    padding: 0.3em 0.6em 0.4em;
    border-radius: 0.6em;
    background: var(--sunken);
    text-align: start;
  }
  .row {
    gap: 0.25em;
  }
</style>
