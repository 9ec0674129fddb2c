<!-- @component A dialog with one form. It shows a refusal, and closes on an acceptance. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import type { Snippet } from "svelte";
  import { refusalText } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";

  interface Props {
    title: string;
    action: string;
    send: () => Promise<{ ok: true } | Refusal>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, send, onclose, children }: Props = $props();
  let problem = $state("");
  let busy = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const [close, answer] = [onclose, await send()];
    busy = false;
    if (answer.ok) close();
    else problem = refusalText(answer.error);
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={submit}>
    {@render children()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <Button type="submit" tone="sun" size="large">{action}</Button>
  </form>
</Dialog>
