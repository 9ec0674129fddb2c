<script lang="ts">
  import { t } from "../../../app/text.ts";
  import { address } from "../../../components/address.svelte.ts";
  import CopyButton from "../../../ui/CopyButton.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { fragmentOf } from "./link.ts";
  import type { ReadySet } from "./set.ts";

  let { set, leftOut }: { set: ReadySet; leftOut: number } = $props();
  const link = $derived(`${address.root}/questions#${fragmentOf(set)}`);
</script>

<label>
  {t("page.sets.linkHolds", { count: set.questions.length })}
  <input class="field" dir="ltr" readonly value={link} onfocus={(event) => event.currentTarget.select()} />
</label>
<p class="problem"><Icon name="lock" /> {t("page.sets.linkWarning")}</p>
{#if leftOut > 0}<p>{t("page.sets.linkLeavesOut", { count: leftOut })}</p>{/if}
<CopyButton tone="sun" text={link} done={t("page.sets.copied")} />
