<!-- @component A dot for each round's accuracy, and a line through their running mean. -->
<script lang="ts">
  import { dayText, t } from "../../../app/text.ts";

  /** One round says little, so the line is the mean of this many. */
  const SPAN = 5;

  let { rounds }: { rounds: readonly { day: number; accuracy: number }[] } = $props();
  const means = $derived(
    rounds.map((_, index) => {
      const last = rounds.slice(Math.max(0, index + 1 - SPAN), index + 1);
      return Math.round(last.reduce((sum, { accuracy }) => sum + accuracy, 0) / last.length);
    }),
  );
  const trend = $derived(
    t("page.guess.record.trend", {
      span: Math.min(SPAN, rounds.length),
      now: means.at(-1) ?? 0,
      compared: rounds.length >= 2 * SPAN,
      then: means[SPAN - 1] ?? 0,
    }),
  );
  const x = (index: number): number => (rounds.length > 1 ? (index / (rounds.length - 1)) * 100 : 50);
</script>

<div
  class="chart"
  dir="ltr"
  role="img"
  aria-label={t("page.guess.record.accuracies", { values: rounds.map(({ accuracy }) => accuracy) })}
>
  <div class="scale vertical muted">
    {#each [100, 50, 0] as accuracy (accuracy)}<small>
        {t("page.guess.accuracy.percent", { accuracy })}
      </small>{/each}
  </div>
  <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none">
    <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
    <path
      class="dots"
      d={rounds.map(({ accuracy }, index) => `M${x(index)} ${100 - accuracy}h0.01`).join("")}
    />
    <path d="M{means.map((mean, index) => `${x(index)} ${100 - mean}`).join('L')}" />
  </svg>
  <div class="days inline apart muted">
    <small>{dayText(rounds[0]?.day ?? 0)}</small><small>{dayText(rounds.at(-1)?.day ?? 0)}</small>
  </div>
</div>
<p>{trend}</p>

<style>
  .chart {
    display: grid;
    grid-template: 8rem auto / auto minmax(0, 1fr);
    gap: 0.4rem 0.6rem;
    padding: 0.4rem 0.3rem 0 0;
  }
  .scale {
    justify-content: space-between;
    margin-block: -0.6rem;
    text-align: end;
  }
  .days {
    grid-column: 2;
  }
  svg {
    height: 100%;
  }
  path {
    stroke: var(--link);
    stroke-width: 0.2rem;
  }
  .grid {
    stroke: var(--faint);
    stroke-width: 1px;
  }
  .dots {
    stroke: var(--success);
    stroke-width: 0.5rem;
  }
</style>
