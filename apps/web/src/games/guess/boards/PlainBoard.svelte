<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { hintMessage } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import RangeBoard from "./RangeBoard.svelte";

  let { round, intro }: { round: GuessRound; intro: string | undefined } = $props();
  const hint = $derived(round.guesses.findLast((guess) => guess.hint));
</script>

<RangeBoard {round}>
  {t("page.guess.task", { allowed: round.allowed, min: round.min, max: round.max })}
</RangeBoard>
{#if hint?.hint}
  <p class="hint tall">
    <Icon name="bulb" /> <b>{t("page.guess.hintAfter", { value: hint.value })}</b>
    {t(hintMessage(hint.hint))}
  </p>
{:else if round.hints !== "none"}
  <p class="hint tall promised">{intro ?? t("page.guess.hintPromised")}</p>
{:else if intro}
  <p class="hint">{intro}</p>
{/if}

<style>
  .hint {
    padding: 0.35rem 0.6rem;
    border-radius: 0.75rem;
    background: var(--grape);
    color: var(--ink);
    font-size: 0.95rem;
    line-height: 1.2;
  }
  /* Room for the longest hint is kept from the start, so that the keys never move under a thumb. */
  .tall {
    align-content: center;
    min-height: 4.15rem;
  }
  .promised {
    background: var(--sunken);
    color: var(--text);
    text-align: center;
  }
</style>
