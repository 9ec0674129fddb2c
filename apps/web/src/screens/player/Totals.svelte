<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { formatNumber } from "@numberhall/rules";

  let { history }: { history: History } = $props();
  const totals = $derived([
    { label: "Rounds", value: history.rounds, tone: "sky" },
    { label: "Wins", value: history.wins, tone: "sun" },
    { label: "Streak", value: history.streak, tone: "coral" },
    { label: "Best streak", value: history.bestStreak, tone: "mint" },
  ]);
</script>

<ul class="bare" aria-label="Totals">
  {#each totals as { label, value, tone } (label)}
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
