<!-- @component Every lesson that a class can have, by topic and age. -->
<script lang="ts" module>
  // A teacher who has tried a lesson comes back to the same shelf.
  let chosen = $state<Topic | "all">("all");
  let isEveryAge = $state(false);
</script>

<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { nextLesson, shippedLessons, suitsAge, TOPICS, topicTitle, type Topic } from "@numberhall/rules";
  import { router } from "../../app/router.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Pending from "../../ui/Pending.svelte";
  import Switch from "../../ui/Switch.svelte";
  import AgeChoice from "./AgeChoice.svelte";
  import LessonCard from "./LessonCard.svelte";
  import { listPlanned, listShipped, type ListedLesson } from "./lessons.ts";
  import { watchPlanned } from "./planned.svelte.ts";
  import { planLesson } from "./planning.ts";

  let { group }: { group: Group } = $props();
  /** A link that is being pasted. */
  let pasted = $state<string>();
  const teaches = $derived(group.you.may.includes("teach"));
  const planned = watchPlanned(() => group);
  const topic = $derived(chosen === "all" ? undefined : chosen);
  const { age, lessonsHad: had = {} } = $derived(group);
  const next = $derived(nextLesson(had, age, topic));
  const own = $derived(
    (planned.data?.lessons ?? [])
      .map(listPlanned)
      .filter(({ topics }) => !topic || topics.includes(topic))
      .reverse(),
  );
  const shipped = $derived(
    shippedLessons()
      .filter((each) => isEveryAge || suitsAge(each, age) || each.id === next?.id)
      .sort((a, b) => a.level - b.level),
  );

  /** The link may name another installation, which this page need not be able to reach. */
  function openLink(event: SubmitEvent): void {
    event.preventDefault();
    router.go(`lesson#${pasted?.replace(/^[^#]*#/, "").replace(/\s/g, "") ?? ""}`);
  }
</script>

{#snippet shelf(title: string, lessons: readonly ListedLesson[])}
  <section class="card stack tight" aria-label={title}>
    <header class="row apart">
      <h2>{title}</h2>
      <small class="muted">
        {t("page.lessons.hadCount", {
          had: lessons.filter(({ id }) => had[id]).length,
          count: lessons.length,
        })}
      </small>
    </header>
    <div class="lessons">
      {#each lessons as lesson (lesson.id)}<LessonCard
          {group}
          {lesson}
          isNext={lesson.id === next?.id}
          isUnderTopic={!!lesson.shipped}
        />{/each}
    </div>
  </section>
{/snippet}

<section class="card stack tight">
  <header class="row apart">
    <h2>{t("page.lessons.all")}</h2>
    {#if teaches}<span class="row">
        <Button size="small" icon="plus" onclick={() => planLesson(group)}>{t("page.lessons.new")}</Button>
        <Button size="small" icon="download" onclick={() => (pasted = "")}>
          {t("page.lessons.share.paste")}
        </Button>
      </span>{/if}
  </header>
  <Choice
    label={t("page.rounds.topic")}
    options={[
      { value: "all" as const, label: t("page.rounds.anyGame") },
      ...TOPICS.map((value) => ({ value, label: t(topicTitle(value)) })),
    ]}
    value={chosen}
    onchange={(value) => (chosen = value)}
  />
  <div class="columns ages">
    {#if teaches}<AgeChoice {group} />{/if}
    {#if age}<Switch
        label={t("page.lessons.everyAge")}
        checked={isEveryAge}
        onchange={(on) => (isEveryAge = on)}
      />{/if}
  </div>
  {#if planned.answer?.ok === false}<Pending answer={planned.answer} retry={planned.reload} />{/if}
</section>
{#if own.length > 0}{@render shelf(t("page.lessons.yours"), own)}{/if}
{#each topic ? [topic] : TOPICS as each (each)}
  {const lessons = $derived(shipped.filter((lesson) => lesson.topic === each).map(listShipped))}
  {#if lessons.length > 0}{@render shelf(t(topicTitle(each)), lessons)}{/if}
{/each}

{#if pasted !== undefined}
  <Dialog title={t("page.lessons.share.paste")} onclose={() => (pasted = undefined)}>
    <form class="stack" onsubmit={openLink}>
      <label>
        {t("page.lessons.share.pasteHere")}
        <input class="field" dir="ltr" autocomplete="off" required data-autofocus bind:value={pasted} />
      </label>
      <Button type="submit" tone="sun">{t("page.lessons.share.open")}</Button>
    </form>
  </Dialog>
{/if}

<style>
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    align-items: start;
    gap: 0.6rem;
  }
  .ages {
    align-items: end;
    row-gap: 0.3rem;
  }
</style>
