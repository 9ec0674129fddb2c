<!-- @component One month of a player's Dailies. A day that has come can be chosen. -->
<script lang="ts">
  import { DAY_MS, mondayOf, type DailyDay } from "@numberhall/rules";
  import { formatNumber, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import { dateOf, howText, longDate } from "./daily.ts";
  import DayMark from "./DayMark.svelte";

  interface Props {
    today: number;
    days: readonly DailyDay[];
    onchoose: (day: number) => void;
  }

  let { today, days, onchoose }: Props = $props();
  const id = $props.id();
  let monthsBack = $state(0);

  function firstOf(back: number): number {
    const date = new Date(today * DAY_MS);
    return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - back) / DAY_MS;
  }

  const [first, next] = $derived([firstOf(monthsBack), firstOf(monthsBack - 1)]);
  const weeks = $derived(
    Array.from({ length: Math.ceil((next - mondayOf(first)) / 7) }, (_, week) =>
      Array.from({ length: 7 }, (_each, index) => mondayOf(first) + 7 * week + index),
    ),
  );
</script>

<div class="inline apart">
  <Button
    size="small"
    icon="left"
    aria-label={t("page.daily.calendar.earlier")}
    onclick={() => monthsBack++}
  />
  <h2 {id} aria-live="polite">{dateOf(first, { month: "long", year: "numeric" })}</h2>
  <Button
    size="small"
    icon="right"
    aria-label={t("page.daily.calendar.later")}
    disabled={monthsBack === 0}
    onclick={() => monthsBack--}
  />
</div>
<table aria-labelledby={id}>
  <thead>
    <tr>
      {#each weeks[0] ?? [] as day (day)}
        <th scope="col" abbr={dateOf(day, { weekday: "long" })}>{dateOf(day, { weekday: "narrow" })}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each weeks as week (week[0])}
      <tr>
        {#each week as day (day)}
          {const played = $derived(days.find((each) => each.day === day))}
          {const label = $derived(formatNumber(day - first + 1))}
          <td class="muted">
            {#if day >= first && day < next && day <= today}
              <button
                type="button"
                aria-current={day === today ? "date" : undefined}
                onclick={() => onchoose(day)}
              >
                <DayMark {played} {label} />
                <span class="visually-hidden">{longDate(day)} {howText(played)}</span>
              </button>
            {:else if day >= first && day < next}<small>{label}</small>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0.15rem 0.3rem;
    text-align: center;
  }
  th {
    font-size: min(0.85rem, 5vw);
    font-weight: 500;
  }
  td {
    height: 2.6rem;
    padding: 0;
    font-size: min(0.95rem, 4.2vw);
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 2.6rem;
    padding: 0;
    border: 0;
    border-radius: 0.6rem;
    background: none;
    color: var(--text);
  }
  [aria-current] {
    box-shadow: 0 0 0 0.15rem var(--link);
  }
</style>
