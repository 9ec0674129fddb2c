<!-- @component Chooses whose part of a replay to step through, when there is a choice. -->
<script lang="ts" generics="Item">
  interface Props {
    label: string;
    items: readonly Item[];
    nameOf: (item: Item, index: number) => string;
    chosen: Item | undefined;
  }

  let { label, items, nameOf, chosen = $bindable() }: Props = $props();
  const id = $props.id();
</script>

{#if items.length > 1}
  <div>
    <label for={id}>{label}</label>
    <select {id} class="field" bind:value={chosen}>
      {#each items as item, index (index)}<option value={item}>{nameOf(item, index)}</option>{/each}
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
