<!-- @component A sprint's secrets, each with whether it was found and how accurately it was played. -->
<script lang="ts">
  import { accuracyOf, type GradedPuzzle } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";

  interface Props {
    puzzles: readonly GradedPuzzle[];
    chosen?: GradedPuzzle;
    /** With this, each secret is a button. */
    onchoose?: (puzzle: GradedPuzzle) => void;
  }

  let { puzzles, chosen, onchoose }: Props = $props();
</script>

{#snippet secret({ hidden, steps }: GradedPuzzle)}
  {const hit = $derived(steps.at(-1)?.feedback === "correct")}
  <Tile tone={hit ? "mint" : "grape"}>
    {formatNumber(hidden.value)}<Icon name={hit ? "check" : "close"} />
  </Tile>
  <span class="visually-hidden">{t("page.guess.sprint.ending", { hit })}</span>
  <b>{t("page.guess.accuracy.percent", { accuracy: accuracyOf(steps) ?? 0 })}</b>
{/snippet}

<ol class="bare row centred" aria-label={t("page.guess.sprint.secrets")}>
  {#each puzzles as puzzle, index (index)}
    <li class={{ chosen: puzzle === chosen }}>
      {#if onchoose}
        <button type="button" class="bare" aria-pressed={puzzle === chosen} onclick={() => onchoose(puzzle)}>
          {@render secret(puzzle)}
        </button>
      {:else}
        <div>{@render secret(puzzle)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 0.1rem;
  }
  li {
    border: 0.125rem solid transparent;
    border-radius: 0.6rem;
  }
  .chosen {
    border-color: var(--text);
  }
  button,
  div {
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    padding: 0.2rem;
    color: inherit;
    font-size: 1.05rem;
    line-height: 1.1;
  }
  b {
    font-size: 0.9rem;
  }
  @media (forced-colors: active) {
    li:not(.chosen) {
      border-color: Canvas;
    }
  }
</style>
