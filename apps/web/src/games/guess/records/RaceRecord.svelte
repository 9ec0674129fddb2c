<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { FORM_ROUNDS, PUZZLES, RANKED_DIFFICULTIES } from "@numberhall/rules/guess";
  import { dayText, decimalText, t } from "../../../app/text.ts";
  import Choice from "../../../ui/Choice.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import AttemptsChart from "../AttemptsChart.svelte";
  import { rankedOptions } from "./boards.ts";

  /** One round says little, so the line is the mean of this many. */
  const SPAN = 5;

  let { history }: { history: History } = $props();
  const rounds = $derived(history.accuracies ?? []);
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

  let difficulty = $derived(
    history.recent.flatMap(({ variant }) => RANKED_DIFFICULTIES.filter((ranked) => ranked === variant))[0] ??
      "medium",
  );
  const counts = $derived(history.spread[difficulty] ?? []);
  const form = $derived(history.form[difficulty] ?? []);
  const mean = $derived(form.reduce((sum, attempts) => sum + attempts, 0) / FORM_ROUNDS);
</script>

<section class="card stack tight">
  <h2>{t("page.guess.title")}</h2>
  {#if rounds.length > 0}
    <h3>{t("page.guess.record.accuracy")}</h3>
    <!-- A dot for each round's accuracy, and a line through their running mean. -->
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
  {/if}
  {#if history.bestSprint}
    <p>
      {t("page.guess.record.sprint", { found: history.bestSprint })}
      <a href="leaderboard?board=sprint&period=all&page=me">{t("page.boards.yourPlace")}</a>
    </p>
  {/if}
  <Choice
    label={t("page.guess.difficulty.label")}
    hideLabel
    options={rankedOptions()}
    value={difficulty}
    onchange={(chosen) => (difficulty = chosen)}
  />
  <h3>{t("page.guess.record.wins")}</h3>
  {#if counts.length > 0}
    <AttemptsChart
      label={t("page.guess.record.wins")}
      {counts}
      maxAttempts={PUZZLES[difficulty].maxAttempts}
    />
  {:else}
    <p class="muted">{t("page.guess.record.noWins")}</p>
  {/if}
  <h3>{t("page.guess.form.title")}</h3>
  <div
    class="form"
    role="img"
    aria-label={t("page.guess.record.form", { rounds: form.length, attempts: form })}
  >
    {#each { length: FORM_ROUNDS }, index (index)}
      <b class={["cell vacant", { played: index < form.length }]}>
        {form[index]}
      </b>
    {/each}
  </div>
  <p>
    {#if form.length === FORM_ROUNDS}
      <Sentence key="page.guess.record.mean" mean={decimalText(mean)} />
      <a href="leaderboard?board=form&difficulty={difficulty}&page=me">{t("page.boards.yourPlace")}</a>
    {:else}
      {t("page.guess.record.toGo", { rounds: FORM_ROUNDS - form.length })}
    {/if}
  </p>
</section>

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
  .form {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: min(0.2rem, 1vw);
    font-size: min(1em, 5.4vw);
  }
  .form b {
    border-radius: 30%;
    line-height: 1;
    aspect-ratio: 1;
  }
  .form .played {
    border: var(--border);
    background: var(--grape);
    color: var(--ink);
  }
</style>
