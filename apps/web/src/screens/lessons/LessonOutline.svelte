<!-- @component A lesson's rounds in order, with each question where it is asked. -->
<script lang="ts">
  import type { PlannedLesson } from "@numberhall/protocol";
  import { askedAfter, lessonParts, ownRoundIndex } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { roundLabel } from "../group/exercises.ts";
  import { ownLabel } from "./lessons.ts";

  let { lesson }: { lesson: Omit<PlannedLesson, "id"> } = $props();
  const parts = $derived(lessonParts(lesson));
</script>

<ol class="bare stack tighter">
  {#each lesson.rounds as name, index (index)}
    {const count = $derived(lesson.ownCounts?.[ownRoundIndex(name) ?? -1])}
    {const { title, note, tone } = $derived(count === undefined ? roundLabel(name) : ownLabel(count))}
    <li>
      <Tile {tone}>{index + 1}</Tile>
      <p>
        <b>{title}</b>
        <span class="tag">{t("page.lessons.part", { part: parts[index]?.replace("-", "") ?? "" })}</span>
        <small class="block muted">{note}</small>
      </p>
      {#each askedAfter(parts) as after, number (number)}
        {const question = $derived(lesson.questions?.[number])}
        {#if question && after === index + 1}
          <span class="middle" role="img" aria-label={t("page.lessons.talk.ask")}><Icon name="talk" /></span>
          <p class="question"><bdi>{question}</bdi></p>
        {/if}
      {/each}
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    gap: 0.3rem 0.6rem;
    font-size: min(1em, 6.5vw);
    line-height: 1.25;
  }
  .tag {
    background: var(--faint);
    color: inherit;
  }
  .question,
  .middle {
    color: var(--link);
    font-weight: 500;
  }
</style>
