<!-- @component Says what is about to happen, and asks. It is open for as long as it is rendered. -->
<script lang="ts">
  import { t } from "../app/text.ts";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    sure: string;
    warning?: string;
    onconfirm: () => unknown;
    onclose: () => void;
  }

  let { sure, warning, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    const act = onconfirm;
    onclose();
    act();
  }
</script>

<Dialog title={t("page.confirm.title")} {onclose}>
  {#if warning}<p>{warning}</p>{/if}
  <Button tone="coral" onclick={confirm}>{sure}</Button>
  <Button onclick={onclose}>{t("page.confirm.no")}</Button>
</Dialog>
