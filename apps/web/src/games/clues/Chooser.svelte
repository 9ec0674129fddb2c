<!-- @component Picks a number from what is left of a player's grid, on buttons that are too large to miss. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";

  interface Props {
    open: readonly number[];
    crossed: readonly number[];
    onchoose: (value: number) => unknown;
    onclose: () => void;
  }

  let { open, crossed, onchoose, onclose }: Props = $props();
</script>

{#snippet numbers(values: readonly number[], tone: "sun" | "plain")}
  <div dir="ltr">
    {#each values as value (value)}<Button {tone} onclick={() => onchoose(value)}>{value}</Button>{/each}
  </div>
{/snippet}

<Dialog title={t("page.clues.which")} {onclose}>
  {#if open.length > 0}{@render numbers(open, "sun")}{/if}
  {#if crossed.length > 0}
    <details open={open.length === 0}>
      <summary>{t("page.clues.crossedOut")}</summary>
      {@render numbers(crossed, "plain")}
    </details>
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.55rem min(0.4rem, 2vw);
    font-size: min(1.3rem, 6vw);
  }
  div > :global(button.button) {
    padding-inline: 0;
  }
</style>
