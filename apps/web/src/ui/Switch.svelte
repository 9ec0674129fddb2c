<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }

  let { label, note, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<button
  class="bare inline"
  type="button"
  role="switch"
  aria-checked={checked}
  aria-labelledby="{id}-label"
  aria-describedby={note && `${id}-note`}
  onclick={() => onchange(!checked)}
>
  <span class="words">
    <span id="{id}-label">{label}</span>
    {#if note}<small id="{id}-note" class="muted">{note}</small>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    gap: 0.75rem;
    width: 100%;
    min-height: 2.75rem;
    border-radius: 0.5rem;
    text-align: start;
  }
  .words {
    display: grid;
    flex: 1;
    font-weight: 500;
    line-height: 1.2;
  }
  small {
    font-weight: 400;
  }
  .track {
    flex: none;
    width: 3.25rem;
    padding: 0.2rem;
    border: 0.125rem solid var(--outline);
    border-radius: 1rem;
    background: var(--sunken);
  }
  .track::after {
    display: block;
    width: 1.25rem;
    height: 1.25rem;
    border: 0.625rem solid var(--muted);
    border-radius: 50%;
    content: "";
    transition: margin 0.2s var(--spring);
  }
  [aria-checked="true"] .track {
    border-color: var(--edge);
    background: var(--mint);
  }
  [aria-checked="true"] .track::after {
    border-color: var(--ink);
    margin-inline-start: 1.35rem;
  }
</style>
