<!-- @component On a class's page: the lesson that comes next, the teacher's latest, and the way to all the others. -->
<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { nextLesson } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import AgeChoice from "../../lessons/AgeChoice.svelte";
  import LessonCard from "../../lessons/LessonCard.svelte";
  import { listPlanned, listShipped } from "../../lessons/lessons.ts";
  import { watchPlanned } from "../../lessons/planned.svelte.ts";
  import { planLesson } from "../../lessons/planning.ts";
  import { openRoom } from "../group.ts";

  const OWN_SHOWN = 2;

  let { group }: { group: Group } = $props();
  /** Once answered here, the question stays until the page is left, so that a slip can be put right. */
  let wasAsked = $state(false);
  const teaches = $derived(group.you.may.includes("teach"));
  const planned = watchPlanned(() => group);
  const next = $derived(nextLesson(group.lessonsHad ?? {}, group.age));
  const own = $derived((planned.data?.lessons ?? []).slice(-OWN_SHOWN).reverse().map(listPlanned));

  $effect(() => void (wasAsked ||= teaches && group.age === undefined));
</script>

<section class="card stack tight">
  <h2>{t("page.lessons.title")}</h2>
  {#if wasAsked}<AgeChoice {group} />{/if}
  {#if next}<LessonCard {group} lesson={listShipped(next)} isNext />{/if}
  {#each own as lesson (lesson.id)}<LessonCard {group} {lesson} />{/each}
  <p class="row centred">
    <Button size="small" icon="tiles" href="g/{group.id}/lessons">{t("page.lessons.all")}</Button>
    {#if teaches}<Button size="small" icon="plus" onclick={() => planLesson(group)}>
        {t("page.lessons.new")}
      </Button>{/if}
    <Button size="small" icon="sliders" onclick={() => openRoom(group)}>{t("page.lessons.free")}</Button>
  </p>
</section>
