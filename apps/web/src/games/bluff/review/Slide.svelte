<!-- @component A class's guesses and the keeper's answers: first for it to find the lie, and then with the lie marked. -->
<script lang="ts">
  import type { TypesOf } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Answer from "../Answer.svelte";

  let { slide }: { slide: TypesOf["bluff"]["slide"] } = $props();
  const { answers, secret, lieAt } = $derived(slide);
</script>

<h2>{t("page.slides.lie", { secret, step: lieAt === undefined ? "ask" : lieAt > 0 ? "lie" : "honest" })}</h2>
<ol class="bare row centred">
  {#each answers as guess, index (index)}
    {const isLie = $derived(index + 1 === lieAt)}
    <li class={{ "callout pop": isLie }}>
      <span class="said"><Answer {guess} /></span>
      <small aria-hidden="true">{t("page.bluff.feedback", { feedback: guess.feedback ?? "waiting" })}</small>
      {#if guess.calls > 0}<small>{t("page.slides.doubted", { count: guess.calls })}</small>{/if}
      {#if isLie}<small><b><Icon name="mask" /> {t("page.slides.theLie")}</b></small>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    align-items: stretch;
    gap: 0.35em;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    min-width: 4.4em;
    padding: 0.35em;
    border-radius: 0.6em;
    background: var(--sunken);
  }
  .callout {
    background: var(--sun);
  }
  .said {
    margin-bottom: 0.15em;
    font-size: 1.2em;
  }
  small {
    font-size: max(0.62em, 0.8rem);
  }
</style>
