<script lang="ts">
  import { GROUP_LIMITS, type Card, type Group } from "@numberhall/protocol";
  import { parseName } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { refusalText, t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Choice from "../../../ui/Choice.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import { addPupils } from "./cards.ts";
  import { READINGS, readRoster, type Reading, type RosterLine } from "./roster.ts";

  /** Far more than the largest class takes, even with a spreadsheet's other columns. */
  const MOST_CHARACTERS = 200_000;
  const MOST_LINES = 2 * GROUP_LIMITS.members;

  let { group, oncards, onclose }: { group: Group; oncards: (cards: Card[]) => void; onclose: () => void } =
    $props();
  let pasted = $state("");
  let reading = $state<Reading>();
  let lines = $state<(RosterLine & { taken: boolean })[]>([]);
  const isTooLong = $derived(
    pasted.length > MOST_CHARACTERS || pasted.trim().split(/\n\s*/).length > MOST_LINES,
  );
  const names = $derived(lines.filter(({ taken }) => taken).map(({ name }) => name));
  const space = $derived(GROUP_LIMITS.members - group.members.length);
  const problem = $derived.by(() => {
    if (isTooLong || names.length > space) return t("page.roster.tooMany", { space: Math.max(0, space) });
    const wrong = names.map((name) => ({ name, parsed: parseName(name) })).find(({ parsed }) => !parsed.ok);
    return wrong?.parsed.ok === false
      ? t("page.roster.wrong", { name: wrong.name, why: refusalText(wrong.parsed.error) })
      : "";
  });

  function read(chosen?: Reading): void {
    const roster = readRoster(
      isTooLong ? "" : pasted,
      group.members.map(({ name }) => name),
      chosen,
      group.name,
    );
    reading = roster.reading;
    lines = roster.lines.slice(0, MOST_LINES).map((line) => ({ ...line, taken: !line.skipped }));
  }

  async function save(): Promise<void> {
    const show = oncards;
    show(await addPupils(group.id, names));
  }

  $effect(() => {
    void pasted;
    untrack(read);
  });
</script>

<Dialog title={t("page.roster.add")} wide {onclose}>
  <label>
    {t("page.roster.paste")}
    <textarea class="field" dir="auto" rows="6" bind:value={pasted} spellcheck="false" data-autofocus
    ></textarea>
  </label>
  <small class="muted">{t("page.roster.note")}</small>
  {#if reading}
    <Choice
      label={t("page.roster.readAs")}
      options={READINGS.map((value) => ({
        value,
        label: t("page.roster.reading", { reading: value.replace("-", "_") }),
      }))}
      value={reading}
      onchange={read}
    />
  {/if}
  <ul class="bare" aria-label={t("page.roster.preview")}>
    {#each lines as line, index (index)}
      <li>
        <input
          type="checkbox"
          bind:checked={line.taken}
          aria-label={t("page.roster.include", { name: line.name })}
        />
        <input
          class="field"
          bind:value={line.name}
          disabled={!line.taken}
          aria-label={t("page.roster.nameOn", { line: index + 1 })}
        />
        {#if line.skipped ?? line.changed}<small class="muted">
            {t("page.roster.why", { why: line.skipped ?? line.changed ?? "" })}
          </small>{/if}
      </li>
    {/each}
  </ul>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if names.length > 0}
    <Button tone="sun" size="large" onclick={save}>{t("page.roster.save", { count: names.length })}</Button>
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    align-items: start;
    gap: 0.3rem 1rem;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 0.5rem;
  }
  li small {
    grid-column: 2;
  }
  li .field {
    min-height: 2.5rem;
  }
  :disabled {
    border-color: var(--faint);
    color: var(--muted);
  }
  [type="checkbox"] {
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
