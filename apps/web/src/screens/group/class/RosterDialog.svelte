<!-- @component Adds the pupils of a class list. Only the names in its preview are sent. -->
<script lang="ts">
  import { GROUP_LIMITS, type Group } from "@numberhall/protocol";
  import { parseName } from "@numberhall/rules";
  import { formatNumber, refusalText, t } from "../../../app/text.ts";
  import { TableDraft } from "../../../components/table/draft.svelte.ts";
  import TablePicker from "../../../components/table/TablePicker.svelte";
  import Button from "../../../ui/Button.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Pinned from "../../../ui/Pinned.svelte";
  import { addPupils, showCards } from "./cards.ts";
  import { rosterOf, type Answer, type RosterLine } from "./roster.ts";
  import RosterRow from "./RosterRow.svelte";

  /** A name may be spread over this many columns. */
  const NAME_PARTS = [1, 2, 3, 4];

  let { group, onclose }: { group: Group; onclose: () => void } = $props();
  const draft = new TableDraft(() => ({ title: group.name, heading: t("page.boards.name") }));
  /** The class as it was before saving began, so that the preview holds still while its pupils arrive. */
  let frozen = $state.raw<Group["members"]>();
  let answers = $state.raw<Record<string, Answer>>({});
  let refused = $state("");
  const members = $derived(frozen ?? group.members);
  const pupils = $derived(members.flatMap(({ name, owner }) => (owner ? [] : name)));
  const { picked } = $derived(draft);
  const isShown = $derived(picked && picked.open !== "columns" && picked.open !== "start");
  const lines = $derived(picked && isShown ? rosterOf(picked.rows, pupils, answers) : []);
  const added = $derived(lines.filter(({ isAdded }) => isAdded));
  const asked = $derived(lines.filter(({ maybe }) => maybe.length > 0));
  const unanswered = $derived(asked.filter(({ isAdded }) => isAdded === undefined));
  const problem = $derived.by(() => {
    const space = Math.max(0, GROUP_LIMITS.members - members.length);
    if (added.length > space) return t("page.roster.tooMany", { space });
    const wrong = added.find(faultOf);
    return wrong ? t("page.roster.wrong", { name: wrong.name, why: faultOf(wrong) }) : "";
  });
  const open = $derived(picked?.open ?? (unanswered.length > 0 ? "rows" : undefined));

  function faultOf({ name, clashes }: RosterLine): string {
    const parsed = parseName(name);
    if (!parsed.ok) return refusalText(parsed.error);
    return clashes ? t("page.roster.clash") : "";
  }

  function answer(about: readonly RosterLine[], given: Answer): void {
    refused = "";
    answers = {
      ...answers,
      ...Object.fromEntries(about.map(({ key }) => [key, { ...answers[key], ...given }])),
    };
  }

  function tick(line: RosterLine, isOn: boolean): void {
    const mayBeKnown = line.isKnown || line.maybe.length > 0;
    answer([line], { isNew: mayBeKnown ? isOn : undefined });
    if (!mayBeKnown) draft.tick(line.row.key, isOn);
  }

  function goToQuestion(): void {
    document.querySelector<HTMLElement>("[data-asking] :is(button, select, input)")?.focus();
  }

  async function save(): Promise<void> {
    const [{ id }, sent] = [group, added];
    frozen = members;
    const { saved, error } = await addPupils(
      id,
      sent.map(({ name }) => name),
    );
    if (!error) return showCards(id);
    // The rest of the list stays, so that it can be corrected and sent again.
    answer(sent.slice(0, saved), { isNew: false });
    answer(sent.slice(saved), { isNew: true });
    frozen = undefined;
    const name = sent[saved + Number(error.params.index)]?.name;
    refused = name ? t("page.roster.wrong", { name, why: refusalText(error) }) : refusalText(error);
  }
</script>

<Dialog title={t("page.roster.add")} wide {onclose}>
  <TablePicker
    {draft}
    label={t("page.roster.paste")}
    prompt={t("page.roster.tapColumns")}
    roles={NAME_PARTS.map(formatNumber)}
    layoutLabel={(layout) => t("page.roster.layout", { layout })}
  />
  {#if lines.length > 0}<h3>{t("page.roster.preview")}</h3>{/if}
  <small class="muted">{t("page.roster.note")}</small>
  {#if asked.length > 1}
    <p class="row">
      {#each [false, true] as isNew (isNew)}
        <Button size="small" onclick={() => answer(unanswered.length > 0 ? unanswered : asked, { isNew })}>
          {t("page.roster.answerAll", { isNew })}
        </Button>
      {/each}
    </p>
  {/if}
  {#if lines.length > 0}
    <ul class="bare" aria-label={t("page.roster.preview")} translate="no">
      {#each lines as line, index (line.row.key)}
        <RosterRow
          {line}
          number={index + 1}
          fault={line.isAdded ? faultOf(line) : ""}
          ontick={(isOn) => tick(line, isOn)}
          onanswer={(given) => answer([line], given)}
        />
      {/each}
    </ul>
    {#if picked?.emptyRows}<small class="muted">
        {t("page.table.emptyRows", { count: picked.emptyRows })}
      </small>{/if}
  {/if}
  <Pinned on={open ?? lines.length > 0}>
    <p class={{ problem: problem || refused }} role="status" translate="no">
      {#if open}
        <button class="bare link" type="button" onclick={goToQuestion}>
          {t("page.table.open", { open })}
        </button>
      {:else}
        {problem || refused || (lines.length > 0 && added.length === 0 ? t("page.roster.nobodyNew") : "")}
      {/if}
    </p>
    {#if !open && !problem && added.length > 0}
      <Button tone="sun" size="large" onclick={save}>{t("page.roster.save", { count: added.length })}</Button>
    {/if}
  </Pinned>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    align-items: start;
    gap: 0.4rem 1rem;
  }
</style>
