<!-- @component A switch that asks before it goes on, whenever there is a `warning` to give. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Confirm from "./Confirm.svelte";
  import Switch from "./Switch.svelte";

  let {
    sure,
    warning,
    onchange,
    ...rest
  }: ComponentProps<typeof Switch> & { sure: string; warning?: string } = $props();
  let asking = $state(false);
</script>

<Switch {...rest} onchange={(on) => (on && warning ? (asking = true) : onchange(on))} />

{#if asking}<Confirm
    {sure}
    {warning}
    onconfirm={() => onchange(true)}
    onclose={() => (asking = false)}
  />{/if}
