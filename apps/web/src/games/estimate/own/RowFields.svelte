<!-- @component The fields of the question that is being written. Enter leads from each to the next, and then to the next question. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { decimalMark } from "../../../app/numbers.ts";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import type { Editing } from "./editing.svelte.ts";
  import { typedOf } from "./numbers.ts";
  import { isBlank, readRow, type Row } from "./set.ts";

  /** `children` go under the answer. */
  let { editing, row, children }: { editing: Editing; row: Row; children: Snippet } = $props();
  let answerField = $state<HTMLInputElement>();
  const { answer, line } = $derived(readRow(row));
  const share = $derived(answer && line ? (answer.value - line.min) / (line.max - line.min) : NaN);

  const suggested = (end: "min" | "max"): string =>
    line ? typedOf({ value: line[end], unit: "" }, decimalMark()).text : "";

  function onEnter(act: () => void): (event: KeyboardEvent) => void {
    return (event) => {
      // Safari ends a composed word with an Enter that only its code tells apart.
      if (event.key !== "Enter" || event.isComposing || event.which === 229) return;
      event.preventDefault();
      act();
    };
  }

  const toAnswer = onEnter(() => answerField?.focus());
  const toNext = onEnter(() => isBlank(row) || editing.next(row.id));

  /** A phone's number keys may have no minus. */
  function turnSign(): void {
    const { text, mark } = row.answer;
    editing.type(row.id, {
      answer: { text: /^\s*[-−]/.test(text) ? text.replace(/^\s*[-−]/, "") : `-${text}`, mark },
    });
    answerField?.focus();
  }
</script>

{#snippet endField(end: "min" | "max")}
  <input
    class="field end"
    dir="ltr"
    autocomplete="off"
    enterkeyhint="next"
    aria-label={t("page.sets.field", { field: end })}
    placeholder={suggested(end)}
    onkeydown={toNext}
    bind:value={() => row[end]?.text ?? suggested(end), (text) => editing.typeEnd(row, end, text)}
  />
{/snippet}

<textarea
  class="field"
  dir="auto"
  rows="2"
  enterkeyhint="next"
  aria-label={t("page.sets.field", { field: "text" })}
  placeholder={t("page.sets.example")}
  onkeydown={toAnswer}
  bind:value={() => row.text, (text) => editing.type(row.id, { text })}
  {@attach (field) => field.focus()}></textarea>
<div class="answer">
  <label>
    <small>{t("page.sets.field", { field: "answer" })}</small>
    <input
      class="field"
      dir="ltr"
      inputmode="decimal"
      autocomplete="off"
      enterkeyhint="next"
      onkeydown={toNext}
      bind:this={answerField}
      bind:value={
        () => row.answer.text, (text) => editing.type(row.id, { answer: { text }, doubt: undefined })
      }
    />
  </label>
  <Button size="small" aria-label={t("page.sets.tool", { tool: "sign" })} onclick={turnSign}>±</Button>
  <label>
    <small>{t("page.sets.optionalUnit")}</small>
    <input
      class="field"
      autocomplete="off"
      autocapitalize="none"
      enterkeyhint="next"
      onkeydown={toNext}
      bind:value={() => row.unit, (unit) => editing.type(row.id, { unit })}
    />
  </label>
</div>
{@render children()}
<fieldset>
  <legend class="inline apart">
    <small>{t("page.sets.ends", { suggested: !row.min && !row.max })}</small>
    <Button
      tone="quiet"
      size="small"
      icon="again"
      disabled={!answer}
      onclick={() => editing.suggestEnds(row)}
    >
      {t("page.sets.otherEnds")}
    </Button>
  </legend>
  <div class="inline" dir="ltr">
    {@render endField("min")}
    <span class="track">
      {#if share >= 0 && share <= 1}<i style:left="{share * 100}%"></i>{/if}
    </span>
    {@render endField("max")}
  </div>
</fieldset>

<style>
  .answer {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.4rem;
  }
  label {
    flex: 1 1 5rem;
    min-width: 0;
  }
  .answer > :global(button) {
    min-width: min(2.5rem, 12vw);
    margin-bottom: 0.35rem;
  }
  .answer label:first-child input {
    font-weight: 600;
  }
  label small {
    display: block;
    margin-bottom: 0.25rem;
  }
  small {
    font-weight: 500;
  }
  legend {
    width: 100%;
    margin: 0;
    flex-wrap: wrap;
  }
  .end {
    flex: 0 1 min(9rem, 34%);
    min-height: 2.6rem;
    padding-inline: 0.3rem;
    text-align: center;
  }
  .track {
    position: relative;
    flex: 1;
    height: 0.25rem;
    margin-inline: 0.3rem;
    border-radius: 1rem;
    background: var(--outline);
  }
  i {
    position: absolute;
    top: -0.45rem;
    width: 1.15rem;
    height: 1.15rem;
    margin-left: -0.575rem;
    border: var(--border);
    border-radius: 50%;
    background: var(--sun);
    transition: left 0.3s var(--spring);
  }
</style>
