<!-- @component What a clue means, with numbers that do and do not fit it. -->
<script lang="ts">
  import type { SeenClue } from "@numberhall/rules/clues";
  import { sentences, t } from "../../app/text.ts";
  import ReadAloud from "../../components/read-aloud/ReadAloud.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { explain, type Sample } from "./explanations.ts";

  let { clue, grid, onclose }: { clue: SeenClue; grid: number; onclose: () => void } = $props();
  const { idea, yes, no } = $derived(explain(clue, grid));
  const meaning = $derived(t("page.clues.meaning", { idea, n: clue.n ?? 0 }));
</script>

{#snippet list(samples: Sample[], fits: boolean)}
  <section class="inset stack tighter">
    <h3><Icon name={fits ? "check" : "close"} /> {t("page.clues.samples", { fits })}</h3>
    <ul class="bare" dir="ltr">
      {#each samples as { value, working } (value)}
        <li><Tile tone={fits ? "mint" : "coral"}>{value}</Tile> <small>{working}</small></li>
      {/each}
    </ul>
  </section>
{/snippet}

<Dialog title={t(clue.message)} {onclose}>
  <p class="inline apart"><span>{meaning}</span><ReadAloud text={sentences(t(clue.message), meaning)} /></p>
  {@render list(yes, true)}
  {@render list(no, false)}
</Dialog>

<style>
  p {
    font-size: min(1.15rem, 7vw);
  }
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.3em;
    font-size: min(1.6rem, 8vw);
    text-align: center;
  }
  small {
    font-size: 0.58em;
  }
</style>
