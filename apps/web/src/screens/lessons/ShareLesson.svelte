<script lang="ts">
  import { t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import ShareLink from "../../components/ShareLink.svelte";
  import type { LessonDraft } from "./draft.ts";
  import { fragmentOf } from "./link.ts";

  let { draft }: { draft: LessonDraft } = $props();
  const link = $derived(`${address.root}/lesson#${fragmentOf(draft)}`);
</script>

<ShareLink {link} label={t("page.lessons.share.about")} hasAnswers={draft.own.length > 0} />
