<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { FORM_ROUNDS, PUZZLES, RANKED_DIFFICULTIES } from "@numberhall/rules/guess";
  import { decimalText, t } from "../../../app/text.ts";
  import Choice from "../../../ui/Choice.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import AttemptsChart from "../AttemptsChart.svelte";
  import AccuracyChart from "./AccuracyChart.svelte";
  import { rankedOptions } from "./boards.ts";

  let { history }: { history: History } = $props();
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
  {#if history.accuracies?.length}
    <h3>{t("page.guess.record.accuracy")}</h3>
    <AccuracyChart rounds={history.accuracies} />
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
  .form {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 0.2rem;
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
