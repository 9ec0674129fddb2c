<script lang="ts">
  import { t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { LessonDraft } from "./draft.ts";
  import { fragmentOf } from "./link.ts";

  let { draft }: { draft: LessonDraft } = $props();
  const link = $derived(`${address.root}/lesson#${fragmentOf(draft)}`);
</script>

<label>
  {t("page.lessons.share.about")}
  <input class="field" dir="ltr" readonly value={link} onfocus={(event) => event.currentTarget.select()} />
</label>
{#if draft.own.length > 0}<p class="problem"><Icon name="lock" /> {t("page.sets.linkWarning")}</p>{/if}
<CopyButton tone="sun" text={link} done={t("page.sets.copied")} />
