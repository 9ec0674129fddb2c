<!-- @component Chooses whose part of a replay to step through, when there is a choice. -->
<script lang="ts">
  let { label, names, index = $bindable() }: { label: string; names: string[]; index: number } = $props();
  const id = $props.id();
</script>

{#if names.length > 1}
  <div>
    <label for={id}>{label}</label>
    <select {id} class="field" bind:value={index}>
      {#each names as name, value (value)}<option {value}>{name}</option>{/each}
    </select>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem;
    font-weight: 500;
  }
</style>
