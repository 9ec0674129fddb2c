<!-- @component One question of a set: a line that opens at a tap, or its fields. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import type { Editing } from "./editing.svelte.ts";
  import QuestionLine from "./QuestionLine.svelte";
  import RowFault from "./RowFault.svelte";
  import RowFields from "./RowFields.svelte";
  import { readRow, type Row } from "./set.ts";

  let { editing, row, number }: { editing: Editing; row: Row; number: number } = $props();
  let item = $state<HTMLElement>();
  const isOpen = $derived(editing.openId === row.id);
  const { answer, line, fault } = $derived(readRow(row));
  /** Nobody is told off for an answer that they have yet to type. */
  const shownFault = $derived(isOpen && /^[-\s]*$/.test(row.answer.text) ? undefined : fault);

  /** An element that is moved loses the focus. */
  async function move(by: 1 | -1): Promise<void> {
    editing.move(row.id, by);
    await tick();
    item?.querySelector<HTMLElement>(`[data-by="${by}"]`)?.focus();
  }

  function remove(): void {
    const beside = item?.nextElementSibling ?? item?.previousElementSibling ?? item?.parentElement;
    if (beside instanceof HTMLElement) beside.focus({ preventScroll: true });
    editing.remove(row);
  }
</script>

{#snippet why()}
  {#if shownFault}<RowFault {editing} {row} fault={shownFault} {number} />{/if}
{/snippet}

<li
  class={["inset stack tighter", { isOpen, isFaulty: shownFault }]}
  tabindex="-1"
  aria-label={t("page.sets.numbered", { number })}
  data-faulty={fault ? "" : undefined}
  bind:this={item}
>
  {#if isOpen}
    <div class="inline tools">
      <b class="grow">{t("page.sets.numbered", { number })}</b>
      <Button
        size="small"
        icon="up"
        data-by="-1"
        aria-label={t("page.sets.tool", { tool: "up" })}
        onclick={() => move(-1)}
      />
      <Button
        size="small"
        icon="down"
        data-by="1"
        aria-label={t("page.sets.tool", { tool: "down" })}
        onclick={() => move(1)}
      />
      <Button
        size="small"
        icon="erase"
        aria-label={t("page.sets.tool", { tool: "delete" })}
        onclick={remove}
      />
    </div>
    <RowFields {editing} {row}>
      <div role="status" class={{ "visually-hidden": !shownFault }}>{@render why()}</div>
    </RowFields>
  {:else}
    <button class="bare" type="button" onclick={() => (editing.openId = row.id)}>
      <QuestionLine {number} text={row.text} {answer} {line} />
    </button>
    {@render why()}
  {/if}
</li>

<style>
  li {
    position: relative;
    border: 0.125rem solid transparent;
    scroll-margin-block: 5rem 8rem;
  }
  .isOpen {
    border-color: var(--outline);
  }
  .isFaulty {
    border-color: var(--danger);
  }
  .tools {
    flex-wrap: wrap;
    margin-bottom: 0.2rem;
  }
  button {
    border-radius: 0.5rem;
    text-align: start;
  }
</style>
