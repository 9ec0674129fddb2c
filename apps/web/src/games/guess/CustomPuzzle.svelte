<script lang="ts">
  import { parseWholeNumber, type Refusal } from "@numberhall/rules";
  import { parseGuessSettings, type Puzzle } from "@numberhall/rules/guess";
  import { refusalText, t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import { changeSettings } from "./amend.ts";

  const FIELDS = [
    ["min", "page.guess.custom.from"],
    ["max", "page.guess.custom.to"],
    ["maxAttempts", "page.guess.custom.attempts"],
  ] as const;
  const HINTS = ["none", "halfway", "warmth", "divisor"] as const;
  const ALLOWED = ["any", "even", "odd"] as const;

  let { puzzle }: { puzzle: Puzzle } = $props();
  let problem = $state("");
  /** Kept while the three do not fit together, as when From is raised before To. */
  let typed = $state<Partial<Record<(typeof FIELDS)[number][0], string>>>({});

  /** The rules name a setting as the protocol does, and the form calls this one something else. */
  function withLabel(error: Refusal["error"]): Refusal["error"] {
    if (error.params?.field !== "maxAttempts") return error;
    return { ...error, params: { ...error.params, field: t("page.guess.custom.attempts") } };
  }

  function commit(): void {
    const change: Record<string, number> = {};
    for (const [key] of FIELDS) {
      const number = parseWholeNumber(typed[key] ?? puzzle[key]);
      problem = number.ok ? "" : refusalText(number.error);
      if (!number.ok) return;
      change[key] = number.value;
    }
    const checked = parseGuessSettings({ difficulty: "custom", ...change });
    if (checked.ok) void changeSettings(change);
    else problem = refusalText(withLabel(checked.error));
  }
</script>

<div>
  {#each FIELDS as [key, label] (key)}
    <label>
      {t(label)}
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
<Choice
  label={t("page.guess.custom.hints")}
  options={HINTS.map((hints) => ({ value: hints, label: t("page.guess.custom.hintKind", { hints }) }))}
  value={puzzle.hints}
  onchange={(hints) => changeSettings({ hints })}
/>
<Choice
  label={t("page.guess.custom.numbers")}
  options={ALLOWED.map((allowed) => ({ value: allowed, label: t("page.guess.custom.allowed", { allowed }) }))}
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
