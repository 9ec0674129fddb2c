<script lang="ts">
  import { parseWholeNumber, type Refusal } from "@numberhall/rules";
  import { parseGuessSettings, type Puzzle } from "@numberhall/rules/guess";
  import { refusalText, t, typedNumber } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import type { SettingsProps } from "../game.ts";

  const FIELDS = [
    ["min", "page.guess.custom.from"],
    ["max", "page.guess.custom.to"],
    ["maxAttempts", "page.guess.custom.attempts"],
  ] as const;
  const HINTS = ["none", "halfway", "warmth", "divisor"] as const;
  const ALLOWED = ["any", "even", "odd"] as const;

  type Field = (typeof FIELDS)[number][0];

  let { puzzle, change }: { puzzle: Puzzle } & Pick<SettingsProps<"guess">, "change"> = $props();
  const id = $props.id();
  let problem = $state.raw<{ field: Field; text: string } | null>(null);
  /** Kept while the three do not fit together, as when From is raised before To. */
  let typed = $state<Partial<Record<Field, string>>>({});

  /** The rules name a setting as the protocol does, and the form calls this one something else. */
  function withLabel(error: Refusal["error"]): Refusal["error"] {
    if (error.params?.field !== "maxAttempts") return error;
    return { ...error, params: { ...error.params, field: t("page.guess.custom.attempts") } };
  }

  /** The three numbers, or what is wrong with them. */
  function read(edited: Field): { numbers: Record<string, number> } | NonNullable<typeof problem> {
    const numbers: Record<string, number> = {};
    for (const [field] of FIELDS) {
      const number = parseWholeNumber(typedNumber(typed[field] ?? String(puzzle[field])));
      if (!number.ok) return { field, text: refusalText(number.error) };
      numbers[field] = number.value;
    }
    const checked = parseGuessSettings({ difficulty: "custom", ...numbers });
    return checked.ok ? { numbers } : { field: edited, text: refusalText(withLabel(checked.error)) };
  }

  function commit(field: Field): void {
    const result = read(field);
    problem = "numbers" in result ? null : result;
    if ("numbers" in result) change(result.numbers);
  }

  /** A problem goes as soon as it is mended, rather than during the tap that leaves the field. */
  function type(field: Field, text: string): void {
    typed[field] = text;
    if ("numbers" in read(field)) problem = null;
  }
</script>

<div>
  {#each FIELDS as [key, label] (key)}
    <label>
      {t(label)}
      <input
        class="field"
        dir="ltr"
        autocomplete="off"
        bind:value={() => typed[key] ?? String(puzzle[key]), (text) => type(key, text)}
        onchange={() => commit(key)}
        aria-invalid={problem?.field === key}
        aria-describedby={id}
        data-setting
      />
    </label>
  {/each}
</div>
<p {id}>
  {#if problem}
    <span class="problem" role="alert">{problem.text}</span>
  {:else}<span class="muted">{t("page.guess.custom.note")}</span>{/if}
</p>
<Choice
  label={t("page.guess.custom.hints")}
  options={HINTS.map((hints) => ({ value: hints, label: t("page.guess.custom.hintKind", { hints }) }))}
  value={puzzle.hints}
  onchange={(hints) => change({ hints })}
/>
<Choice
  label={t("page.guess.custom.numbers")}
  options={ALLOWED.map((allowed) => ({ value: allowed, label: t("page.guess.custom.allowed", { allowed }) }))}
  value={puzzle.allowed}
  onchange={(allowed) => change({ allowed })}
/>

<style>
  div {
    display: flex;
    gap: 0.5rem;
    font-weight: 500;
    flex-wrap: wrap;
  }
  [aria-invalid="true"] {
    border-color: var(--danger);
  }
  /* A problem takes the place of the note, so that nothing moves under a finger. */
  p {
    min-height: 2.5em;
    margin-block: -0.5rem;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  label {
    flex: 3 1 5rem;
    min-width: 0;
  }
  label:last-child {
    flex: 2 1 4.5rem;
    min-width: min-content;
  }
</style>
