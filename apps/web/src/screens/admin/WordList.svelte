<script lang="ts">
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import type { Operator } from "./operator.svelte.ts";

  interface Props {
    operator: Operator;
    ruling: "block" | "allow";
    words: readonly string[];
  }

  let { operator, ruling, words }: Props = $props();
  let text = $state("");
  const title = $derived(t("page.admin.words", { ruling }));

  async function add(): Promise<void> {
    if (text.trim() && (await operator.rule("words", { ruling, text }, t("page.admin.wordsSaved"))))
      text = "";
  }
</script>

<section class="card stack" aria-label={title}>
  <h2>{title}</h2>
  <p class="muted">{t("page.admin.wordsAbout", { ruling })}</p>
  {#if words.length > 0}
    <ul class="bare row">
      {#each words as word (word)}
        <li>
          <Button
            size="small"
            icon="close"
            aria-label={t("page.admin.removeWord", { word })}
            onclick={() =>
              operator.rule("words", { ruling: "remove", text: word }, t("page.admin.wordsSaved"))}
          >
            <bdi translate="no">{word}</bdi>
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
  <label>
    {t("page.admin.wordsField")}
    <textarea class="field" rows="2" spellcheck="false" bind:value={text}></textarea>
  </label>
  <Button onclick={add}>{t("page.admin.addWords", { ruling })}</Button>
</section>
