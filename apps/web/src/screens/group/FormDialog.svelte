<!-- @component A dialog with one form. It shows a refusal, and closes on an acceptance. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import type { Snippet } from "svelte";
  import { Submission } from "../../app/requests.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";

  interface Props {
    title: string;
    action: string;
    /** Until it is, the form has no button and cannot be sent. */
    ready?: boolean;
    send: () => Promise<{ ok: true } | Refusal>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, ready = true, send, onclose, children }: Props = $props();
  const form = new Submission(async () => {
    if (!ready) return;
    const [close, answer] = [onclose, await send()];
    return answer.ok ? close() : answer;
  });
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={form.submit}>
    {@render children()}
    {#if form.problem}<p class="problem" role="alert">{form.problem}</p>{/if}
    {#if ready}<Button type="submit" tone="sun" size="large">{action}</Button>{/if}
  </form>
</Dialog>
