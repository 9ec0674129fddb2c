<!-- @component Each pick with its mark, and the better one where there was one. A tap goes to that move. -->
<script lang="ts">
  import type { ReviewedPick } from "@numberhall/rules/sum15";
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";

  const MARKS = {
    best: { icon: "check", tone: "mint" },
    fine: { icon: "minus", tone: "sun" },
    losing: { icon: "close", tone: "coral" },
  } as const;

  let {
    moves,
    names,
    step = $bindable(),
  }: { moves: ReviewedPick[]; names: string[]; step: number } = $props();
</script>

<ol class="bare" aria-label={t("page.sum15.review.moves")}>
  {#each moves as { value, mark, gaveUp, better }, index (value)}
    {const { icon, tone } = $derived(MARKS[mark])}
    <li>
      <button
        type="button"
        aria-current={step === index + 1 ? "step" : undefined}
        onclick={() => (step = index + 1)}
      >
        <bdi translate="no">{names[index % 2]}</bdi>
        <span class="pick"><Tile tone={index % 2 ? "pink" : "sky"}>{value}</Tile></span>
        <span class="tag" style:background="var(--{tone})">
          <Icon name={icon} />
          {t("page.sum15.review.mark", { mark })}
        </span>
        {#if better}
          <small>
            {#if gaveUp}{t("page.sum15.review.gaveUp", { gaveUp })}{/if}
            <b>{t("page.sum15.review.better", { value: better.value })}</b>
            {t(better.message)}
          </small>
        {/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  li + li {
    margin-top: 0.25rem;
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2rem 0.6rem;
    width: 100%;
    padding: 0.3rem 0.6rem 0.4rem;
    border: 0.125rem solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: start;
  }
  [aria-current] {
    border-color: var(--outline);
  }
  .pick {
    order: -1;
    font-size: 1.2rem;
  }
  bdi {
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tag {
    font-size: 0.9rem;
  }
  small {
    grid-column: 1 / -1;
    font-size: 0.9rem;
  }
</style>
