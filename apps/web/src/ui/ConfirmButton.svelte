<!-- @component For what cannot be undone: the first tap opens a question. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Button from "./Button.svelte";
  import Confirm from "./Confirm.svelte";

  interface Props extends Pick<ComponentProps<typeof Button>, "icon" | "tone" | "size" | "aria-label"> {
    sure: string;
    warning?: string;
    onconfirm: () => unknown;
    children: Snippet;
  }

  let { sure, warning, onconfirm, children, ...look }: Props = $props();
  let asking = $state(false);
</script>

<Button {...look} onclick={() => (asking = true)}>{@render children()}</Button>

{#if asking}<Confirm {sure} {warning} {onconfirm} onclose={() => (asking = false)} />{/if}
