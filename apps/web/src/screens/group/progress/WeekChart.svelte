<!-- @component A bar for each week's accuracy, with gaps for the weeks without play.  -->
<script lang="ts">
  import type { PupilWeek } from "@numberhall/protocol";
  import { dayText, formatNumber, t } from "../../../app/text.ts";

  /** With more bars than this there is no room for their figures. */
  const LABELLED = 12;

  interface Props {
    weeks: readonly PupilWeek[];
    /** The Mondays that the chart covers. */
    span: readonly number[];
    large?: boolean;
  }

  let { weeks, span, large = false }: Props = $props();
  const graded = $derived(
    weeks.flatMap(({ week, accuracy }) => (accuracy === undefined ? [] : [{ week, accuracy }])),
  );
  const label = $derived(
    t("page.progress.chart", {
      count: graded.length,
      weeks: graded
        .slice(-LABELLED)
        .map(({ week, accuracy }) => t("page.progress.bar", { day: dayText(week), accuracy })),
    }),
  );
</script>

<div class={["chart", { large }]} dir="ltr" role="img" aria-label={label}>
  {#each span as week (week)}
    {const accuracy = $derived(graded.find((each) => each.week === week)?.accuracy)}
    <span
      title={accuracy === undefined ? undefined : t("page.progress.bar", { day: dayText(week), accuracy })}
    >
      {#if accuracy !== undefined}
        {#if large && span.length <= LABELLED}<small>{formatNumber(accuracy)}</small>{/if}
        <i style:--share={accuracy / 100}></i>
      {/if}
    </span>
  {/each}
</div>
{#if large}
  <p class="row muted apart" dir="ltr" aria-hidden="true">
    <small class="sentence">{dayText(span[0] ?? 0)}</small><small class="sentence">
      {dayText(span.at(-1) ?? 0)}
    </small>
  </p>
{/if}

<style>
  .chart {
    --height: 2rem;
    display: flex;
    align-items: end;
    height: var(--height);
    border-bottom: 0.125rem solid var(--outline);
    box-sizing: content-box;
  }
  .large {
    --height: 7rem;
    padding-top: 1.3rem;
  }
  span {
    display: grid;
    flex: 1 1 0;
    min-width: 0;
    justify-items: center;
  }
  i {
    width: 78%;
    height: max(2px, var(--share) * var(--height));
    border-radius: 0.2rem 0.2rem 0 0;
    background: var(--link);
  }
</style>
