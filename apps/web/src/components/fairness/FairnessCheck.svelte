<script lang="ts">
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Tile from "../../ui/Tile.svelte";
  import type { Fairness, Recheck } from "./fairness.ts";

  const WORDS = {
    fair: { title: "page.fairness.fair.title", detail: "page.fairness.fair.detail" },
    unwitnessed: { title: "page.fairness.unwitnessed.title", detail: "page.fairness.unwitnessed.detail" },
    recorded: { title: "page.fairness.recorded.title", detail: "page.fairness.recorded.detail" },
    broken: { title: "page.fairness.broken.title", detail: "page.fairness.broken.detail" },
  } as const;
  const TONES = { fair: "mint", unwitnessed: "sun", recorded: "mint", broken: "coral" } as const;
  const ICONS = { fair: "check", unwitnessed: "help", recorded: "check", broken: "close" } as const;

  let { fairness }: { fairness: Fairness | Recheck | null } = $props();
  const secret = $derived(fairness && "commitment" in fairness ? fairness : undefined);

  function wordsFor(check: Fairness | Recheck): { title: string; detail: string } {
    if ("title" in check) return check;
    const { title, detail } = WORDS[check.verdict];
    return { title: t(title), detail: t(detail, { checked: check.checked }) };
  }
</script>

{#if fairness}
  {const { title, detail } = $derived(wordsFor(fairness))}
  {const broken = $derived(fairness.verdict === "broken")}
  <div role={broken ? "alert" : undefined}>
    <details open={broken}>
      <summary class={["inline", { problem: broken }]}>
        <Tile tone={TONES[fairness.verdict]}><Icon name={ICONS[fairness.verdict]} /></Tile>
        <span>{title} <u>{t("page.fairness.how")}</u></span>
      </summary>
      <div class="stack">
        <p>{detail}</p>
        {#if secret?.note}<p>{secret.note}</p>{/if}
        {#each secret ? [secret, ...(secret.others ?? [])] : [] as check (check.commitment)}
          <p>
            <Sentence key="page.fairness.formula">
              {#snippet input()}<code>{check.input}</code>{/snippet}
              {#snippet hash()}<code>{check.commitment}</code>{/snippet}
            </Sentence>
          </p>
        {/each}
      </div>
    </details>
  </div>
{/if}

<style>
  summary {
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
