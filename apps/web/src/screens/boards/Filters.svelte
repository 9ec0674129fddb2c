<script lang="ts">
  import type { Choices, Filter } from "../../components/boards/board.ts";
  import Choice from "../../ui/Choice.svelte";

  let { filters, choose }: { filters: Filter[]; choose: (change: Choices) => void } = $props();
</script>

<div>
  {#each filters as { name, label, options, value } (name)}
    <Choice {label} hideLabel {options} {value} onchange={(chosen) => choose({ [name]: chosen })} />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.4rem;
    font-size: 0.95rem;
  }
  div:empty {
    display: none;
  }
</style>
