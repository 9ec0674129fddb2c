<!-- @component For what cannot be undone: the first tap opens a question. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props extends Pick<ComponentProps<typeof Button>, "icon" | "tone" | "size"> {
    sure: string;
    warning?: string;
    onconfirm: () => unknown;
    children: Snippet;
  }

  let { sure, warning, onconfirm, children, ...look }: Props = $props();
  let asking = $state(false);
  const close = (): void => void (asking = false);

  function confirm(): void {
    close();
    onconfirm();
  }
</script>

<Button {...look} onclick={() => (asking = true)}>{@render children()}</Button>

{#if asking}
  <Dialog title={t("page.confirm.title")} onclose={close}>
    {#if warning}<p>{warning}</p>{/if}
    <Button tone="coral" onclick={confirm}>{sure}</Button>
    <Button onclick={close}>{t("page.confirm.no")}</Button>
  </Dialog>
{/if}
