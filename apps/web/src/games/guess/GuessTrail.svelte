<script lang="ts">
  import { hintMessage, type GuessResult } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import Answer from "./Answer.svelte";

  let { guesses }: { guesses: readonly GuessResult[] } = $props();
  const hinted = $derived(guesses.filter(({ hint }) => hint));
</script>

{#if guesses.length > 0}
  <ol class="bare row centred" aria-label={t("page.guess.trail.guesses")}>
    {#each guesses as guess (guess.attempt)}<li class="pop"><Answer {guess} /></li>{/each}
  </ol>
{/if}
{#if hinted.length > 0}
  <details class="centred">
    <summary>{t("page.guess.trail.hints")}</summary>
    <ul class="bare">
      {#each hinted as { value, hint } (value)}
        <li><b>{t("page.guess.hintAfter", { value })}</b> {hint && t(hintMessage(hint))}</li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  ol {
    gap: 0.4rem 0.3rem;
    font-size: min(1.15rem, 8vw);
  }
</style>
