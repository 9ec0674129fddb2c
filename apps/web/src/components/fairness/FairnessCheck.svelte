<script lang="ts">
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Tile from "../../ui/Tile.svelte";
  import type { Fairness } from "./commitments.ts";

  const LOOKS = {
    fair: {
      tone: "mint",
      icon: "check",
      title: "page.fairness.fair.title",
      detail: "page.fairness.fair.detail",
    },
    unwitnessed: {
      tone: "sun",
      icon: "help",
      title: "page.fairness.unwitnessed.title",
      detail: "page.fairness.unwitnessed.detail",
    },
    recorded: {
      tone: "mint",
      icon: "check",
      title: "page.fairness.recorded.title",
      detail: "page.fairness.recorded.detail",
    },
    broken: {
      tone: "coral",
      icon: "close",
      title: "page.fairness.broken.title",
      detail: "page.fairness.broken.detail",
    },
  } as const;

  let { fairness }: { fairness: Fairness | null } = $props();
</script>

{#if fairness}
  {const { tone, icon, title, detail } = $derived(LOOKS[fairness.verdict])}
  {const broken = $derived(fairness.verdict === "broken")}
  <div role={broken ? "alert" : undefined}>
    <details open={broken}>
      <summary class={{ problem: broken }}>
        <Tile {tone}><Icon name={icon} /></Tile>
        <span>{t(title)} <u>{t("page.fairness.how")}</u></span>
      </summary>
      <div class="stack">
        <p>{t(detail, { checked: fairness.checked })}</p>
        {#if fairness.note}<p>{fairness.note}</p>{/if}
        <p>
          <Sentence key="page.fairness.formula">
            {#snippet input()}<code>{fairness.input}</code>{/snippet}
            {#snippet hash()}<code>{fairness.commitment}</code>{/snippet}
          </Sentence>
        </p>
      </div>
    </details>
  </div>
{/if}

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.2rem;
  }
  u {
    color: var(--link);
  }
  .stack {
    --gap: 0.5rem;
    margin-top: 0.5rem;
  }
  code {
    padding: 0.1em 0.3em;
    border-radius: 0.3em;
    background: var(--sunken);
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
</style>
