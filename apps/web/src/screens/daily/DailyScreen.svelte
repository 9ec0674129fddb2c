<!-- @component The Daily's own page, where a shared line leads: today's puzzles, the streak and the calendar. -->
<script lang="ts">
  import { DAILY_ROUNDS } from "@numberhall/rules";
  import { dayText, refusalText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Page from "../../ui/Page.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import RoundList from "../challenge/RoundList.svelte";
  import { enterNow, playDaily } from "../home/entrances.ts";
  import Calendar from "./Calendar.svelte";
  import { howText, longDate, playDay } from "./daily.ts";
  import GroupResults from "./GroupResults.svelte";
  import { DailyResults } from "./results.svelte.ts";

  const results = new DailyResults(() => ({ from: 0 }));
  const { status } = $derived(results);
  /** The day whose dialog is open. Today has none. */
  let chosen = $state<number>();

  async function choose(day: number): Promise<void> {
    if (day === status?.today) await enterNow(playDaily);
    else chosen = day;
  }
</script>

<Page title={t("page.daily.title")} wide>
  {#if status}
    {const { today, days, played, streak, bestStreak, unfinished } = $derived(status)}
    <div class="columns">
      <div class="stack">
        <section class="card stack tight centred">
          <Headline>{t("page.daily.heading", { day: dayText(today) })}</Headline>
          <RoundList challenge={status} />
          <Button tone="sun" size="large" icon="play" onclick={() => choose(today)}>
            {#if unfinished}
              {t("page.home.daily.unfinished", { round: unfinished.played + 1, rounds: DAILY_ROUNDS })}
            {:else if played.length === DAILY_ROUNDS}
              {t("page.daily.compare")}
            {:else if played.length > 0}
              {t("page.home.daily.begun", { round: played.length + 1, rounds: DAILY_ROUNDS })}
            {:else}
              {t("page.nav.play")}
            {/if}
          </Button>
          {#if played.length === 0}<small class="muted">{t("page.daily.same")}</small>{/if}
        </section>
        {#if results.group}<GroupResults {results} />{/if}
      </div>
      <section class="card stack tight">
        {#if bestStreak > 0}
          <p class="row centred">
            <b class="tag"><Icon name="flame" /> {t("page.daily.streak", { streak })}</b>
            <span class="muted">{t("page.daily.calendar.best", { streak: bestStreak })}</span>
          </p>
        {/if}
        <Calendar {today} {days} onchoose={choose} />
        <small class="muted centred">{t("page.daily.calendar.legend")}</small>
      </section>
    </div>
    {#if chosen !== undefined}
      {const day = $derived(chosen)}
      <Dialog title={longDate(day)} onclose={() => (chosen = undefined)}>
        {#if day < today && day !== unfinished?.day}
          <p><b>{howText(days.find((each) => each.day === day))}</b></p>
          <p>{t("page.daily.unranked")}</p>
        {/if}
        <Button tone="sun" size="large" onclick={() => enterNow((name) => playDay(day, name))}>
          {t("page.nav.play")}
        </Button>
      </Dialog>
    {/if}
  {:else}
    <h1 class="visually-hidden">{t("page.daily.title")}</h1>
    <Waiting>{results.refusal ? refusalText(results.refusal) : t("page.boards.fetching")}</Waiting>
  {/if}
</Page>
