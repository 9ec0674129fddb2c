<script lang="ts">
  import { LEVELS, RANKED_DIFFICULTIES } from "@numberhall/rules";
  import { LEVEL_NAMES } from "../../components/levels.ts";
  import { difficultyOption } from "../../games/guess/definition.ts";
  import Choice from "../../ui/Choice.svelte";
  import { formDifficulty, type Choices } from "./choices.ts";

  const PERIODS = [
    { value: "day", label: "Today" },
    { value: "week", label: "This week" },
    { value: "all", label: "All time" },
  ] as const;
  const DIFFICULTIES = RANKED_DIFFICULTIES.map((value) => ({ value, label: difficultyOption(value).label }));
  const LEVEL_OPTIONS = LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] }));

  let { choices, choose }: { choices: Choices; choose: (change: Partial<Choices>) => void } = $props();
  const best = $derived(choices.board === "best");
</script>

<div>
  {#if best}
    <Choice
      label="Period"
      hideLabel
      options={PERIODS}
      value={choices.period}
      onchange={(period) => choose({ period })}
    />
  {/if}
  {#if best || choices.board === "form"}
    <Choice
      label="Difficulty"
      hideLabel
      options={best ? [{ value: "all" as const, label: "All" }, ...DIFFICULTIES] : DIFFICULTIES}
      value={best ? choices.difficulty : formDifficulty(choices)}
      onchange={(difficulty) => choose({ difficulty })}
    />
  {:else if choices.board === "computer"}
    <Choice
      label="Level"
      hideLabel
      options={LEVEL_OPTIONS}
      value={choices.level}
      onchange={(level) => choose({ level })}
    />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.4rem;
    font-size: 0.95rem;
  }
  div:not(:has(:global(fieldset))) {
    display: none;
  }
</style>
