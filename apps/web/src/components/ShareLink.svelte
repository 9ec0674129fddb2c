<!-- @component A link that holds what someone wrote, and a button that copies it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../app/text.ts";
  import CopyButton from "../ui/CopyButton.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    link: string;
    label: string;
    /** Whoever has the link can read the answers to its questions. */
    hasAnswers: boolean;
    children?: Snippet;
  }

  let { link, label, hasAnswers, children }: Props = $props();
</script>

<label>
  {label}
  <input class="field" dir="ltr" readonly value={link} onfocus={(event) => event.currentTarget.select()} />
</label>
{#if hasAnswers}<p class="problem"><Icon name="lock" /> {t("page.sets.linkWarning")}</p>{/if}
{@render children?.()}
<CopyButton tone="sun" text={link} done={t("page.sets.copied")} />
