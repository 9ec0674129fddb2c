<!-- @component The table, and which puzzle it is on. A tap on the table shows its sign. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Character from "../../ui/Character.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Headline from "../../ui/Headline.svelte";
  import type { InRound } from "../game.ts";
  import Sign from "./Sign.svelte";
  import { tableName } from "./tables.ts";

  let { room, round }: InRound<"clues"> = $props();
  const { table, tableCount, puzzleCount } = $derived(round);
  let isHeldUp = $state(false);
</script>

{#if table}
  {#if tableCount > 1}
    <button type="button" class="bare inline" aria-haspopup="dialog" onclick={() => (isHeldUp = true)}>
      <Character character={table.character} />
      <span class="visually-hidden">{tableName(table, tableCount)}</span>
    </button>
  {/if}
  <Headline>{t("page.clues.puzzle", { number: table.puzzle, count: puzzleCount })}</Headline>
  {#if isHeldUp}
    <Dialog title={t("page.clues.yourTable")} onclose={() => (isHeldUp = false)}>
      <Sign {room} {round} />
    </Dialog>
  {/if}
{/if}

<style>
  button {
    font-size: min(1em, 5vw);
  }
</style>
