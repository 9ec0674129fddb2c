<!-- @component A set that came by a link. Whoever opened it may be about to play it, or be on a projector, so it shows nothing until asked. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import QuestionList from "./QuestionList.svelte";
  import type { ReadySet } from "./set.ts";
  import { sets } from "./sets.svelte.ts";
  import { titleText } from "./wording.ts";

  let { set, onhost, onkeep }: { set: ReadySet; onhost: () => unknown; onkeep: () => unknown } = $props();
</script>

<div class="stack tighter centred">
  <h1 translate="no"><bdi>{titleText(set.title)}</bdi></h1>
  <p>{t("page.sets.shared", { count: set.questions.length })}</p>
</div>
<Button tone="sun" size="large" icon="play" onclick={onhost}>{t("page.sets.host")}</Button>
<Button icon={sets.holding(set) ? "check" : "plus"} onclick={onkeep}>
  {sets.holding(set) ? t("page.sets.all") : t("page.sets.keep")}
</Button>
<QuestionList questions={set.questions} />

<style>
  h1 {
    overflow-wrap: anywhere;
  }
</style>
