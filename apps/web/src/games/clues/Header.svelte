<!-- @component Above a puzzle: the table, which one it is, and the clock. A tap on the table shows its sign. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import Character from "../../ui/Character.svelte";
  import Clock from "../../ui/Clock.svelte";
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
  <header class="inline apart">
    {#if tableCount > 1}
      <button type="button" class="bare inline" aria-haspopup="dialog" onclick={() => (isHeldUp = true)}>
        <Character character={table.character} />
        <b>{tableName(table, tableCount)}</b>
      </button>
    {/if}
    <Headline>{t("page.clues.puzzle", { number: table.puzzle, count: puzzleCount })}</Headline>
    <Clock endsAt={round.endsAt} />
  </header>
  {#if isHeldUp}
    <Dialog title={t("page.clues.yourTable")} onclose={() => (isHeldUp = false)}>
      <Sign {room} {round} />
    </Dialog>
  {/if}
{/if}

<style>
  header {
    min-height: 1.9em;
    font-size: min(0.95rem, 4.2vw);
    line-height: 1.1;
  }
  button {
    gap: 0.3em;
    text-align: start;
  }
  header :global(h1) {
    color: var(--muted);
    font-size: 1em;
  }
</style>
