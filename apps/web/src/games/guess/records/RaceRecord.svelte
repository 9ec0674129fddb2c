<script lang="ts">
  import type { History } from "@numberhall/protocol";
  import { counted, FORM_ROUNDS, PUZZLES, RANKED_DIFFICULTIES } from "@numberhall/rules";
  import Choice from "../../../ui/Choice.svelte";
  import { difficultyOption } from "../definition.ts";
  import Spread from "../Spread.svelte";

  const OPTIONS = RANKED_DIFFICULTIES.map((value) => ({ value, label: difficultyOption(value).label }));

  let { history }: { history: History } = $props();
  let difficulty = $derived(
    history.recent.flatMap(({ variant }) => RANKED_DIFFICULTIES.filter((ranked) => ranked === variant))[0] ??
      "medium",
  );
  const counts = $derived(history.spread[difficulty] ?? []);
  const form = $derived(history.form[difficulty] ?? []);
  const mean = $derived(form.reduce((sum, attempts) => sum + attempts, 0) / FORM_ROUNDS);
</script>

<section class="card stack">
  <h2>Guessing race</h2>
  <Choice
    label="Difficulty"
    hideLabel
    options={OPTIONS}
    value={difficulty}
    onchange={(chosen) => (difficulty = chosen)}
  />
  <h3>Wins by attempts</h3>
  {#if counts.length > 0}
    <Spread label="Wins by attempts" {counts} maxAttempts={PUZZLES[difficulty].maxAttempts} />
  {:else}
    <p class="muted">Win a race at this difficulty to start the chart.</p>
  {/if}
  <h3>Form</h3>
  <div
    class="form"
    role="img"
    aria-label="Attempts in the rounds that count: {form.join(', ') || 'none yet'}"
  >
    {#each { length: FORM_ROUNDS }, index (index)}<b class={{ played: index < form.length }}>
        {form[index]}
      </b>{/each}
  </div>
  <p>
    {#if form.length === FORM_ROUNDS}
      A mean of <b>{mean.toFixed(1)}</b> attempts.
      <a href="leaderboard?board=form&difficulty={difficulty}&page=me">See your place</a>
    {:else}
      {counted(FORM_ROUNDS - form.length, "more round")}, alone or with own secrets, to reach the form board.
    {/if}
  </p>
</section>

<style>
  section {
    --gap: 0.6rem;
  }
  .form {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 0.2rem;
  }
  .form b {
    display: grid;
    place-content: center;
    border: 0.125rem dashed var(--faint);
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
