<script lang="ts">
  import { FEEDBACK_TEXT, formatNumber, hintText, type GuessResult } from "@numberhall/rules";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "./wording.ts";

  let { guesses }: { guesses: readonly GuessResult[] } = $props();
  const hinted = $derived(guesses.filter(({ hint }) => hint));
</script>

{#if guesses.length > 0}
  <ol class="bare row centred" aria-label="Your guesses">
    {#each guesses as { value, feedback } (value)}
      {const { tone, icon } = $derived(FEEDBACK_LOOK[feedback])}
      <li class="pop">
        <Tile {tone}>{formatNumber(value)}<Icon name={icon} /></Tile>
        <span class="visually-hidden">{FEEDBACK_TEXT[feedback]}</span>
      </li>
    {/each}
  </ol>
{/if}
{#if hinted.length > 0}
  <details>
    <summary>Your hints</summary>
    <ul class="bare">
      {#each hinted as { value, hint } (value)}
        <li><b>After {formatNumber(value)}:</b> {hint && hintText(hint)}</li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  ol {
    gap: 0.4rem 0.3rem;
    font-size: 1.15rem;
  }
  details {
    text-align: center;
  }
</style>
