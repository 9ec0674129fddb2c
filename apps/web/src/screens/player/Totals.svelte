<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { formatNumber, t } from "../../app/text.ts";

  let { history }: { history: History } = $props();
  const totals = $derived([
    { label: t("page.player.totals.rounds"), value: history.rounds, tone: "sky" },
    { label: t("page.player.totals.wins"), value: history.wins, tone: "sun" },
    { label: t("page.player.totals.streak"), value: history.streak, tone: "coral" },
    { label: t("page.player.totals.bestStreak"), value: history.bestStreak, tone: "mint" },
  ]);
</script>

<ul class="bare" aria-label={t("page.player.totals.label")}>
  {#each totals as { label, value, tone } (tone)}
    <li class="pop" style:background="var(--{tone})"><b>{formatNumber(value)}</b> {label}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: clamp(0.3rem, 1.5vw, 1rem);
  }
  li {
    display: grid;
    align-content: start;
    padding: 0.6em 0.1em;
    border: var(--border);
    border-radius: var(--radius);
    box-shadow: var(--lip);
    color: var(--ink);
    font-size: clamp(0.8rem, 3vw, 1.15rem);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
  }
  b {
    font-size: 2.2em;
  }
</style>
