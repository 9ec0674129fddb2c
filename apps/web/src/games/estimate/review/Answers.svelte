<!-- @component Each question of a round with one player's marker, the truth, and how to get nearer. -->
<script lang="ts">
  import type { Mark, Reveal } from "@numberhall/rules/estimate";
  import { t } from "../../../app/text.ts";
  import type { Named } from "../../../components/players.ts";
  import Recap from "../Recap.svelte";
  import { showsValue } from "../numbers.ts";
  import { amountText, markText, tipText } from "../wording.ts";

  interface Props {
    rows: readonly { reveal: Reveal; mark?: Mark | null; subject?: Named }[];
    /** Whose markers they are, if that may be shown. */
    player?: Named;
  }

  let { rows, player }: Props = $props();
</script>

<ol class="bare" aria-label={t("page.estimate.settings.questions")}>
  {#each rows as { reveal, mark, subject } (reveal.question.number)}
    {const { question } = $derived(reveal)}
    {const value = $derived(mark?.value)}
    <li class="inset stack tighter">
      <Recap {reveal} {subject} marker={value === undefined ? undefined : { value, player }} guided />
      <p>
        {#if mark?.accuracy !== undefined}
          <b class="tag">{t("page.guess.accuracy.figure", { accuracy: mark.accuracy })}</b>
        {/if}
        {#if mark}<b>{markText(reveal, mark)}</b>{/if}
        {#if value !== undefined && showsValue(question)}
          {t("page.estimate.review.marker", { value: amountText(question, value) })}
        {/if}
        {tipText(question)}
      </p>
    </li>
  {:else}
    <li class="muted">{t("page.estimate.review.empty")}</li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.6rem;
  }
  p {
    line-height: 1.25;
  }
</style>
