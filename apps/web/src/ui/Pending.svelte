<!-- @component Stands in for what a request will bring: the wait for its answer, or its refusal. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import { refusalText, t } from "../app/text.ts";
  import Button from "./Button.svelte";
  import Waiting from "./Waiting.svelte";

  interface Props {
    answer?: { ok: true } | Refusal | null;
    retry?: () => unknown;
    text?: string;
  }

  let { answer, retry, text }: Props = $props();
</script>

{#if answer && !answer.ok}
  <p class="problem" role="alert">{refusalText(answer.error)}</p>
  {#if retry}<Button icon="again" onclick={retry}>{t("page.nav.retry")}</Button>{/if}
{:else}
  <Waiting>{text ?? t("page.loading.waiting")}</Waiting>
{/if}
