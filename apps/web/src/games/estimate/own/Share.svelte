<script lang="ts">
  import { t } from "../../../app/text.ts";
  import { address } from "../../../components/address.svelte.ts";
  import ShareLink from "../../../components/ShareLink.svelte";
  import { fragmentOf } from "./link.ts";
  import type { ReadySet } from "./set.ts";

  let { set, leftOut }: { set: ReadySet; leftOut: number } = $props();
  const link = $derived(`${address.root}/questions#${fragmentOf(set)}`);
</script>

<ShareLink {link} label={t("page.sets.linkHolds", { count: set.questions.length })} hasAnswers>
  {#if leftOut > 0}<p>{t("page.sets.linkLeavesOut", { count: leftOut })}</p>{/if}
</ShareLink>
