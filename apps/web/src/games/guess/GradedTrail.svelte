<!-- @component Each guess with its accuracy and a better guess, if there was one. A sprint shows each secret instead. -->
<script lang="ts">
  import { accuracyOf } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import Answer from "./Answer.svelte";
  import type { Graded } from "./grades.ts";

  let { puzzles }: { puzzles: readonly Graded[] } = $props();
  const first = $derived(puzzles[0]);
</script>

{#if first?.puzzle.variant === "sprint"}
  <ol class="bare row centred" aria-label={t("page.guess.sprint.secrets")}>
    {#each puzzles as { hidden, steps }, index (index)}
      {const hit = $derived(steps.at(-1)?.feedback === "correct")}
      <li>
        <span>
          <Tile tone={hit ? "mint" : "grape"}>
            {formatNumber(hidden.value)}<Icon name={hit ? "check" : "close"} />
          </Tile>
        </span>
        <span class="visually-hidden">{t("page.guess.sprint.ending", { hit })}</span>
        <b>{t("page.guess.accuracy.percent", { accuracy: accuracyOf(steps) ?? 0 })}</b>
      </li>
    {/each}
  </ol>
{:else if first}
  <ol class="bare row centred" aria-label={t("page.guess.trail.guesses")}>
    {#each first.steps as step (step.attempt)}
      {const accuracy = $derived(accuracyOf([step]) ?? 0)}
      <li>
        <span><Answer guess={step} /></span>
        <b>{t("page.guess.accuracy.percent", { accuracy })}</b>
        {#if accuracy < 100}
          <small class="muted">
            {t("page.guess.accuracy.best", { best: formatNumber(step.best.value) })}
          </small>
        {/if}
        {#if step.lie}<small class="problem"><Icon name="mask" /> {t("page.guess.lie.thisOne")}</small>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    align-items: start;
    gap: 0.4rem 0.3rem;
  }
  li {
    display: grid;
    font-size: 1.05rem;
    line-height: 1.1;
  }
  b {
    margin-top: 0.3rem;
    font-size: 0.9rem;
  }
  small {
    font-size: 0.78rem;
  }
</style>
