<script lang="ts">
  import { parseGuessSettings, parseWholeNumber, type Puzzle } from "@numberhall/rules";
  import Choice from "../../ui/Choice.svelte";
  import { changeSettings } from "./amend.ts";

  const FIELDS = [
    ["min", "From"],
    ["max", "To"],
    ["maxAttempts", "Attempts"],
  ] as const;
  const HINTS = [
    { value: "none", label: "None" },
    { value: "halfway", label: "Halfway" },
    { value: "warmth", label: "Warmth" },
    { value: "divisor", label: "Divisor" },
  ] as const;
  const ALLOWED = [
    { value: "any", label: "Any" },
    { value: "even", label: "Even" },
    { value: "odd", label: "Odd" },
  ] as const;

  let { puzzle }: { puzzle: Puzzle } = $props();
  let problem = $state("");
  /** Kept while the three do not fit together, as when From is raised before To. */
  let typed = $state<Partial<Record<(typeof FIELDS)[number][0], string>>>({});

  function commit(): void {
    const change: Record<string, number> = {};
    for (const [key] of FIELDS) {
      const number = parseWholeNumber(typed[key] ?? puzzle[key]);
      problem = number.ok ? "" : number.error.message;
      if (!number.ok) return;
      change[key] = number.value;
    }
    const checked = parseGuessSettings({ difficulty: "custom", ...change });
    if (checked.ok) void changeSettings(change);
    else problem = checked.error.message.replace("maxAttempts", "Attempts");
  }
</script>

<div>
  {#each FIELDS as [key, label] (key)}
    <label>
      {label}
      <input
        class="field"
        autocomplete="off"
        bind:value={() => typed[key] ?? String(puzzle[key]), (text) => (typed[key] = text)}
        onchange={commit}
      />
    </label>
  {/each}
</div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<Choice label="Hints" options={HINTS} value={puzzle.hints} onchange={(hints) => changeSettings({ hints })} />
<Choice
  label="Numbers"
  options={ALLOWED}
  value={puzzle.allowed}
  onchange={(allowed) => changeSettings({ allowed })}
/>

<style>
  div {
    display: grid;
    grid-template-columns: 3fr 3fr 2fr;
    gap: 0.5rem;
    font-weight: 500;
  }
</style>
