<!-- @component One line of a class list's preview: its name, what was done to it, and any question about it. -->
<script lang="ts">
  import { sentences, t } from "../../../app/text.ts";
  import Choice from "../../../ui/Choice.svelte";
  import type { Answer, RosterLine } from "./roster.ts";

  interface Props {
    line: RosterLine;
    number: number;
    fault: string;
    ontick: (isOn: boolean) => void;
    onanswer: (answer: Answer) => void;
  }

  const NAMES_SHOWN = 4;

  let { line, number, fault, ontick, onanswer }: Props = $props();
  const id = $props.id();
  const { row, name, whole, leftOut, maybe, isAdded, isKnown, isNumbered } = $derived(line);
  /** While the field has the focus it shows what is typed, and afterwards what will be stored. */
  let typed = $state<string>();
  const note = $derived(
    row.isTaken
      ? sentences(
          isKnown && !isAdded && t("page.roster.why", { why: "known" }),
          isNumbered && t("page.roster.why", { why: "namesake" }),
          isAdded && whole && t("page.roster.shortened", { name: whole }),
          isAdded && leftOut.length > 0 && t("page.roster.leftOut", { text: leftOut.join(" ") }),
        )
      : row.remark && t("page.roster.why", { why: row.remark }),
  );
  const shown = $derived(
    row.isTaken ? name : (row.chosen.some(Boolean) ? row.chosen : row.cells).join(" ").trim(),
  );
</script>

<li>
  <input
    type="checkbox"
    checked={!!isAdded}
    indeterminate={isAdded === undefined || row.isTaken === undefined}
    aria-label={t("page.roster.include", { name: shown })}
    aria-describedby={id}
    onchange={() => ontick(!isAdded)}
  />
  <input
    class="field"
    dir="auto"
    spellcheck="false"
    autocomplete="off"
    disabled={!isAdded}
    aria-label={t("page.roster.nameOn", { line: number })}
    aria-describedby={id}
    aria-invalid={fault !== ""}
    bind:value={() => typed ?? shown, (name) => onanswer({ name: (typed = name) })}
    onblur={() => (typed = undefined)}
  />
  <small {id} class={fault ? "problem" : "muted"}>{fault || note}</small>
  {#if maybe.length > 0}
    {const names = $derived([...maybe.slice(0, NAMES_SHOWN), ...(maybe.length > NAMES_SHOWN ? ["…"] : [])])}
    <div data-asking={isAdded === undefined || undefined}>
      <Choice
        label={t("page.roster.maybe", { name: whole ?? name, names: names.join(" / ") })}
        options={[0, 1].map((value) => ({ value, label: t("page.roster.isNew", { isNew: value === 1 }) }))}
        value={isAdded === undefined ? undefined : Number(isAdded)}
        onchange={(value) => onanswer({ isNew: value === 1 })}
      />
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 0.5rem;
  }
  small,
  div {
    grid-column: 2;
    font-size: 0.9rem;
  }
  .field {
    min-height: 2.5rem;
  }
  :disabled {
    border-color: var(--faint);
    color: var(--muted);
  }
  [aria-invalid="true"] {
    border-color: var(--danger);
  }
  [type="checkbox"] {
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
