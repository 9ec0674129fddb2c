<!-- @component Finished puzzles: what each clue left, and which clues a wrong answer broke. It names nobody. -->
<script lang="ts">
  import { fits, fitting, messageOf } from "@numberhall/rules/clues";
  import { t } from "../../../app/text.ts";
  import Tile from "../../../ui/Tile.svelte";
  import type { Puzzle } from "./fairness.ts";

  const MOST_LISTED = 6;

  let { grid, puzzles }: { grid: number; puzzles: readonly Puzzle[] } = $props();
</script>

<div class="puzzles">
  {#each puzzles as { secret, clues, answers, points }, number (number)}
    <section class="inset stack tighter">
      <h3 class="row apart">
        {t("page.clues.was", { secret })}
        {#if points !== undefined}<span class="tag">{t("page.match.points", { points })}</span>{/if}
      </h3>
      <ol class="bare stack">
        {#each clues as clue, index (index)}
          {const left = $derived(fitting(clues.slice(0, index + 1), grid))}
          <li>
            <b class="block">{t(messageOf(clue))}</b>
            <span class="row">
              <span class="muted">{t("page.clues.left", { count: left.length })}</span>
              {#each left.length <= MOST_LISTED ? left : [] as value (value)}
                <Tile tone={left.length === 1 ? "mint" : "cream"}>{value}</Tile>
              {/each}
            </span>
            {#each answers.filter((answer) => !fits(clue, answer)) as value (value)}
              <span class="block problem">{t("page.clues.breaks", { value })}</span>
            {/each}
          </li>
        {/each}
      </ol>
    </section>
  {:else}
    <p class="muted">{t("page.estimate.review.empty")}</p>
  {/each}
</div>

<style>
  .puzzles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0.6em;
  }
  li .row {
    gap: 0.3em;
  }
</style>
