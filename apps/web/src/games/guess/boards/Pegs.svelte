<!-- @component The answer to a code as two counts. A row of pegs would be read as a peg for each digit. -->
<script lang="ts">
  import type { GuessResult } from "@numberhall/rules/guess";
  import Icon from "../../../ui/Icon.svelte";

  let { guess }: { guess: Pick<GuessResult, "placed" | "misplaced"> } = $props();
  const { placed, misplaced } = $derived(guess);
</script>

<span class="pegs" aria-hidden="true">
  {#if placed !== undefined}<b class={{ placed }}>{placed}<Icon name="check" /></b>{/if}
  {#if misplaced !== undefined}<b class={{ misplaced }}>{misplaced}<Icon name="swap" /></b>{/if}
</span>

<style>
  .pegs {
    display: inline-flex;
    gap: 0.15em;
    margin-inline-start: 0.2em;
    font-size: 0.78em;
  }
  b {
    display: inline-flex;
    align-items: center;
    padding: 0.1em 0.2em;
    border-radius: 0.5em;
    font-weight: 400;
    line-height: 1;
  }
  .placed,
  .misplaced {
    background: var(--mint);
    color: var(--ink);
    font-weight: 700;
  }
  .misplaced {
    background: var(--sun);
  }
</style>
