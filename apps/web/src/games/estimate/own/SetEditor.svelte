<!-- @component Writes a set. It shows every answer, and so is only ever opened by a tap. -->
<script lang="ts">
  import { OWN_LIMITS } from "@numberhall/rules/estimate";
  import { tick, untrack } from "svelte";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import ConfirmButton from "../../../ui/ConfirmButton.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Lazy from "../../../ui/Lazy.svelte";
  import Pinned from "../../../ui/Pinned.svelte";
  import { Editing } from "./editing.svelte.ts";
  import QuestionRow from "./QuestionRow.svelte";
  import { isBlank, readRow, readyPart, TITLE_CHARACTERS, type QuestionSet, type Row } from "./set.ts";
  import { sets } from "./sets.svelte.ts";
  import { titleText } from "./wording.ts";

  interface Props {
    set: QuestionSet;
    onplay: (set: QuestionSet) => unknown;
    action?: (ready: number) => string;
    onback: () => void;
  }

  let { set, onplay, action, onback }: Props = $props();
  const editing = new Editing(untrack(() => set.id));
  let dialog = $state<"import" | "share">();
  let list = $state<HTMLElement>();
  const { rows, last, alike } = $derived(editing);
  const written = $derived(rows.filter((row) => !isBlank(row)).length);
  const ready = $derived(readyPart(set));
  const faulty = $derived(
    rows.filter((row) => readRow(row).fault && (row.id !== editing.openId || row.answer.text)).length,
  );
  const close = (): void => void (dialog = undefined);

  function goToFault(): void {
    list?.querySelector<HTMLElement>("[data-faulty]")?.focus();
  }

  async function bring(title: string, added: readonly Row[]): Promise<void> {
    editing.bring(title, added);
    close();
    await tick();
    goToFault();
  }

  /** The button goes once it has done its work. */
  function fromFooter(act: () => void): void {
    list?.focus({ preventScroll: true });
    act();
  }

  const exportSet = async (): Promise<void> => (await import("./save-workbook.ts")).saveWorkbook(set);
</script>

<div class="stack tight" data-unsaved={sets.isSafe(set.id) ? undefined : ""}>
  <div class="inline">
    <Button size="small" icon="left" aria-label={t("page.sets.all")} onclick={onback} />
    <input
      class="field title"
      maxlength={TITLE_CHARACTERS}
      autocomplete="off"
      aria-label={t("page.sets.name")}
      placeholder={t("page.sets.name")}
      bind:value={() => set.title, (title) => sets.change(set.id, () => ({ title }))}
    />
  </div>
  {#if !sets.isSafe(set.id)}<p class="problem" role="alert">{t("page.sets.notStored")}</p>{/if}
  {#if written > OWN_LIMITS.questions}
    <div class="callout stack tighter notice">
      <p>{t("page.sets.tooMany", { max: OWN_LIMITS.questions, count: written })}</p>
      <Button size="small" onclick={() => fromFooter(() => editing.divide())}>{t("page.sets.divide")}</Button>
    </div>
  {/if}
  <ol
    class="bare stack tighter"
    tabindex="-1"
    aria-label={titleText(set.title)}
    bind:this={list}
    {@attach (ol) => void (untrack(() => editing.openId) ?? ol.focus({ preventScroll: true }))}
  >
    {#each rows as row, index (row.id)}<QuestionRow {editing} {row} number={index + 1} />{/each}
  </ol>
  <div class="row wide">
    <Button tone="mint" icon="plus" onclick={() => editing.add()}>{t("page.sets.add")}</Button>
    <Button icon="tiles" onclick={() => (dialog = "import")}>{t("page.sets.import")}</Button>
  </div>
  {#if written > 0 || set.title || set.pasted}
    <div class="row centred">
      {#if ready.questions.length > 0}
        <Button tone="quiet" size="small" icon="copy" onclick={() => (dialog = "share")}>
          {t("page.sets.share")}
        </Button>
      {/if}
      {#if written > 0}
        <Button tone="quiet" size="small" icon="download" onclick={exportSet}>{t("page.sets.export")}</Button>
      {/if}
      <ConfirmButton
        tone="quiet"
        size="small"
        icon="erase"
        warning={t("page.sets.deleteWarning", { title: titleText(set.title) })}
        sure={t("page.sets.delete")}
        onconfirm={() => sets.remove(set.id)}
      >
        {t("page.sets.delete")}
      </ConfirmButton>
    </div>
  {/if}
  <Pinned on={last || written > 0}>
    <div class={["row apart", { "visually-hidden": !last }]}>
      <small role="status">{last && t(last.text)}</small>
      {#if last}
        <Button tone="quiet" size="small" onclick={() => fromFooter(() => editing.undo())}>
          {t("page.sets.undo")}
        </Button>
      {/if}
    </div>
    {#if alike.length > 0}
      <Button size="small" tone="sky" onclick={() => fromFooter(() => editing.chooseAlike())}>
        {t("page.sets.alike", { count: alike.length })}
      </Button>
    {:else if faulty > 0}
      <button class="bare link" type="button" onclick={goToFault}>
        {t("page.sets.toMend", { count: faulty })}
      </button>
    {/if}
    {#if ready.questions.length > 0}
      <Button tone="sun" icon={action ? "check" : "play"} onclick={() => onplay(set)}>
        {action?.(ready.questions.length) ?? t("page.sets.playCount", { count: ready.questions.length })}
      </Button>
    {/if}
  </Pinned>
</div>

{#if dialog === "import"}
  <Dialog title={t("page.sets.import")} wide onclose={close}>
    <Lazy load={() => import("./Import.svelte")} props={{ set, onbring: bring }} />
  </Dialog>
{:else if dialog === "share"}
  <Dialog title={t("page.sets.share")} onclose={close}>
    <Lazy
      load={() => import("./Share.svelte")}
      props={{ set: ready, leftOut: written - ready.questions.length }}
    />
  </Dialog>
{/if}

<style>
  .title {
    font-weight: 600;
  }
  .notice {
    padding: 0.6rem 0.8rem 0.8rem;
  }
  .wide > :global(*) {
    flex: 1 1 12rem;
  }
</style>
