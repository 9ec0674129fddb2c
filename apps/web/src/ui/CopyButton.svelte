<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { toast } from "../app/notices.svelte.ts";
  import { t, withoutMarks } from "../app/text.ts";
  import Button from "./Button.svelte";

  type Props = ComponentProps<typeof Button> & { text: string; /** Says that it was copied. */ done: string };

  let { text, done, children, ...look }: Props = $props();

  /** Plain HTTP has no clipboard API, so this copies from a selection. */
  function copy(): void {
    const focused = document.activeElement;
    const holder = Object.assign(document.createElement("textarea"), {
      value: withoutMarks(text),
      readOnly: true,
    });
    holder.className = "visually-hidden";
    // Everything outside an open dialog is inert, and cannot be selected.
    (focused?.closest("dialog") ?? document.body).append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    toast(copied ? done : t("page.copy.byHand", { text }));
  }
</script>

<Button icon="copy" onclick={copy} {...look}>
  {#if children}{@render children()}{:else}{t("page.copy.link")}{/if}
</Button>
