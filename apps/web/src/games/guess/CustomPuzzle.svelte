<script lang="ts">
  import { parseNumber, parseWholeNumber, type Refusal } from "@numberhall/rules";
  import {
    fitsPlaces,
    parseGuessSettings,
    PLACES,
    type DecimalPlaces,
    type Puzzle,
  } from "@numberhall/rules/guess";
  import { numberText, typedNumber } from "../../app/numbers.ts";
  import { refusalText, t } from "../../app/text.ts";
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

  const places = $derived(puzzle.places ?? 0);
  const hintKinds = $derived(HINTS.filter((hints) => places === 0 || hints !== "divisor"));

  function shown(field: Field): string {
    const value = puzzle[field];
    return typed[field] ?? (Number.isInteger(value) ? String(value) : numberText(value));
  }

  /** Other places can bring another range, which half-typed text must not hide. */
  function choosePlaces(chosen: DecimalPlaces): unknown {
    [typed, problem] = [{}, null];
    return change({ places: chosen });
  }

  /** The rules name a setting as the protocol does, and the form calls this one something else. */
  function withLabel(error: Refusal["error"]): Refusal["error"] {
    if (error.params?.field !== "maxAttempts") return error;
    return { ...error, params: { ...error.params, field: t("page.guess.custom.attempts") } };
  }

  /** The three numbers, or what is wrong with them. */
  function read(edited: Field): { numbers: Record<string, number> } | NonNullable<typeof problem> {
    const numbers: Record<string, number> = {};
    for (const [field] of FIELDS) {
      const parse = places > 0 && field !== "maxAttempts" ? parseNumber : parseWholeNumber;
      const number = typed[field] === undefined ? parse(puzzle[field]) : parse(typedNumber(shown(field)));
      if (!number.ok) return { field, text: refusalText(number.error) };
      if (!fitsPlaces(number.value, places))
        return { field, text: t("error.guess.tooManyPlaces", { places }) };
      numbers[field] = number.value;
    }
    const checked = parseGuessSettings({ difficulty: "custom", places, ...numbers });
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
        bind:value={() => shown(key), (text) => type(key, text)}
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
  {:else}<span class="muted">
      {t(places ? "page.guess.custom.decimalNote" : "page.guess.custom.note")}
    </span>{/if}
</p>
<Choice
  label={t("page.guess.custom.places")}
  options={PLACES.map((value) => ({ value, label: String(value) }))}
  value={places}
  onchange={choosePlaces}
/>
<Choice
  label={t("page.guess.custom.hints")}
  options={hintKinds.map((hints) => ({ value: hints, label: t("page.guess.custom.hintKind", { hints }) }))}
  value={puzzle.hints}
  onchange={(hints) => change({ hints })}
/>
{#if places === 0}
  <Choice
    label={t("page.guess.custom.numbers")}
    options={ALLOWED.map((allowed) => ({
      value: allowed,
      label: t("page.guess.custom.allowed", { allowed }),
    }))}
    value={puzzle.allowed}
    onchange={(allowed) => change({ allowed })}
  />
{/if}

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
