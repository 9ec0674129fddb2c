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
    gap: 0 min(0.75rem, 3.75vw);
    width: 100%;
    min-height: 2.75rem;
    border-radius: 0.5rem;
    text-align: start;
    flex-wrap: wrap;
    padding-block: 0.15em;
  }
  .words {
    display: grid;
    flex: 1 1 0;
    font-weight: 500;
    line-height: 1.2;
    max-width: 100%;
    grid-template-columns: 100%;
  }
  small {
    font-weight: 400;
  }
  .track {
    flex: none;
    width: 3.25em;
    padding: 0.2em;
    border: 0.125em solid var(--outline);
    border-radius: 1em;
    background: var(--sunken);
    font-size: min(1rem, 5vw);
  }
  .track::after {
    display: block;
    width: 1.25em;
    height: 1.25em;
    border: 0.625em solid var(--muted);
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
    margin-inline-start: 1.35em;
  }
</style>
