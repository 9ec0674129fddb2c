<!-- @component Why a row is no question yet, with whatever a tap can do about it. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Editing } from "./editing.svelte.ts";
  import type { Fault, Row } from "./set.ts";
  import { choiceText, faultText } from "./wording.ts";

  let { editing, row, fault, number }: { editing: Editing; row: Row; fault: Fault; number: number } =
    $props();
  let box = $state<HTMLElement>();

  /** The button goes with the fault, so the focus moves to its row first. */
  function mend(act: () => void): void {
    box?.closest("li")?.focus({ preventScroll: true });
    act();
  }
</script>

<div class="stack tighter" bind:this={box} translate="no">
  <p class="problem"><Icon name="flag" /> {faultText(fault, row, number)}</p>
  {#if row.origin}<small class="muted">{t("page.sets.origin", row.origin)}</small>{/if}
  {#if "choices" in fault && fault.choices.length > 0}
    {const { field, choices } = $derived(fault)}
    <p class="row">
      {#each choices as choice, index (index)}
        <Button size="small" tone="sky" onclick={() => mend(() => editing.choose(row, field, choice))}>
          <bdi>{choiceText(choice)}</bdi>
        </Button>
      {/each}
    </p>
  {:else if fault.problem === "split" || fault.problem === "scale"}
    <p>
      <Button
        size="small"
        tone="sky"
        icon="check"
        onclick={() => mend(() => editing.type(row.id, { doubt: undefined }))}
      >
        {t("page.sets.isRight")}
      </Button>
    </p>
  {/if}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
