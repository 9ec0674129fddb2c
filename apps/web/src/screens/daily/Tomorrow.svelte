<!-- @component The week as steps that rise to Sunday, and what the next Daily brings. -->
<script lang="ts">
  import type { ChallengeStatus } from "@numberhall/protocol";
  import { mondayOf } from "@numberhall/rules";
  import { sentences, t } from "../../app/text.ts";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { kindTitle } from "../challenge/rounds.ts";
  import { dateOf, howText, longDate } from "./daily.ts";
  import DayMark from "./DayMark.svelte";

  let { status }: { status: ChallengeStatus } = $props();
  const { today, days, tomorrow, streak, nextInMs } = $derived(status);
  const week = $derived(Array.from({ length: 7 }, (_, index) => mondayOf(today) + index));
</script>

<section class="card stack tight centred">
  <h2>{t("page.daily.tomorrow")}</h2>
  <ul class="bare row centred" style:gap="0.3rem">
    {#each tomorrow as kind (kind.game)}
      {const { tone, icon } = $derived(GAMES[kind.game])}
      <li class="callout kind" style:background="var(--{tone})"><Icon name={icon} /> {kindTitle(kind)}</li>
    {/each}
  </ul>
  <p>
    <b class="block">{t("page.daily.nextIn", { hours: Math.floor(nextInMs / 3_600_000) })}</b>
    {sentences(t("page.daily.comeBack", { streak, next: streak + 1 }), t("page.daily.climb"))}
  </p>
  <ol class="bare steps">
    {#each week as day, index (day)}
      {const played = $derived(days.find((each) => each.day === day))}
      <li class={{ today: day === today }} aria-current={day === today ? "date" : undefined}>
        <div style:height="{1.8 + 0.4 * index}rem"><DayMark {played} /></div>
        <small aria-hidden="true">{dateOf(day, { weekday: "narrow" })}</small>
        <span class="visually-hidden">{longDate(day)} {day <= today ? howText(played) : ""}</span>
      </li>
    {/each}
  </ol>
  <Button icon="calendar" href="daily">{t("page.daily.calendar.open")}</Button>
</section>

<style>
  .kind {
    padding: 0.2rem 0.5rem;
    font-size: 0.85rem;
    font-weight: 600;
  }
  .steps {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    align-items: end;
    gap: 0.2rem;
  }
  .steps li {
    position: relative;
  }
  .today small {
    font-weight: 700;
    text-decoration: underline;
    text-decoration-thickness: 0.15rem;
  }
</style>
