<!-- @component A few options side by side, of which one is chosen. -->
<script lang="ts" generics="Value extends string | number">
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  interface Props {
    label: string;
    hideLabel?: boolean;
    /** What the chosen option means, beside the label. */
    note?: string;
    options: readonly { value: Value; label: string; note?: string; icon?: IconName }[];
    value: Value | undefined;
    /** If it returns a promise, the choice shows at once and falls back to `value` when that settles. */
    onchange: (value: Value) => unknown;
  }

  let { label, hideLabel = false, note, options, value, onchange }: Props = $props();
  const name = $props.id();
  let wanted = $state.raw<{ value: Value } | null>(null);

  async function choose(chosen: Value): Promise<void> {
    const mine = (wanted = { value: chosen });
    await onchange(chosen);
    if (wanted === mine) wanted = null;
  }
</script>

<fieldset aria-label={note && label}>
  <legend class={{ "visually-hidden": hideLabel, "row apart": note }}>
    {label}
    {#if note}<small class="muted">{note}</small>{/if}
  </legend>
  <div
    class={{
      roomy: options.length > 3 && options.some(({ note, icon }) => note ?? (options.length > 4 && icon)),
      pictured: options.every(({ icon }) => icon),
    }}
  >
    {#each options as option (option.value)}
      {const checked = $derived(option.value === (wanted ? wanted.value : value))}
      <label class={["cell", { checked }]}>
        <input class="covering" type="radio" {name} {checked} onchange={() => choose(option.value)} />
        {#if option.icon}<span><Icon name={option.icon} /></span>{/if}
        <b>{option.label}</b>
        {#if option.note}<small>{option.note}</small>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend.row {
    align-items: baseline;
    gap: 0 0.5rem;
    width: 100%;
  }
  legend small {
    font-weight: 400;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem;
    padding: 0.25rem;
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--faint);
    font-size: min(1em, 8.5vw);
  }
  label {
    position: relative;
    flex: 1 1 0;
    min-height: 2.6rem;
    padding: min(0.3rem, 1.5vw);
    border: 0.125rem solid transparent;
    border-radius: 0.8rem;
    line-height: 1.15;
    text-align: center;
    max-width: 100%;
    min-width: fit-content;
  }
  b {
    font-weight: 500;
  }
  span {
    font-size: 1.4rem;
    line-height: 1;
  }
  .pictured label {
    align-content: start;
    min-width: auto;
  }
  .roomy label {
    flex-basis: 28%;
  }
  .checked {
    border-color: var(--edge);
    background: var(--grape);
    box-shadow: 0 0.125rem 0 var(--edge);
    color: var(--ink);
  }
  @media (forced-colors: active) {
    .checked b {
      text-decoration: underline;
    }
  }
</style>
