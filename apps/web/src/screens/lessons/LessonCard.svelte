<!-- @component One lesson: what it is for and the button that starts it, and on a tap all the rest. -->
<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { topicTitle } from "@numberhall/rules";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { dateText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import { memberIn, openRoom } from "../group/group.ts";
  import type { LessonDraft } from "./draft.ts";
  import LessonOutline from "./LessonOutline.svelte";
  import { tryLesson, type ListedLesson } from "./lessons.ts";
  import { draftOf, editLesson, mayChange } from "./planning.ts";

  interface Props {
    group: Group;
    lesson: ListedLesson;
    isNext?: boolean;
    /** A heading above it names its topic. */
    isUnderTopic?: boolean;
  }

  let { group, lesson, isNext = false, isUnderTopic = false }: Props = $props();
  let isOpen = $state(false);
  let shared = $state.raw<LessonDraft>();
  const { id, title, aim, minutes, rounds, shipped, authorId } = $derived(lesson);
  const hadAt = $derived(group.lessonsHad?.[id]);
  const facts = $derived([
    ...lesson.topics.slice(0, isUnderTopic ? 0 : 2).map((topic) => t(topicTitle(topic))),
    ...(shipped ? [t("page.lessons.ages", { from: shipped.ages[0], to: shipped.ages[1] })] : []),
    t("page.lessons.minutes", { minutes }),
    ...(authorId ? [t("page.lessons.by", { name: shownName(memberIn(group, authorId)) })] : []),
  ]);
</script>

<article class={["inset stack tighter", { isNext }]} aria-label={title}>
  <header class="row">
    <h3><bdi>{title}</bdi></h3>
    {#if isNext}<span class="tag next">{t("page.lessons.next")}</span>{/if}
    {#if hadAt}
      <span class="tag had">
        <Icon name="check" />
        {t("page.lessons.had", { day: dateText(hadAt, { day: "numeric", month: "short" }) })}
      </span>
    {/if}
  </header>
  {#if aim}<p><bdi>{aim}</bdi></p>{/if}
  <small class="muted">{facts.join(" · ")}</small>
  <details bind:open={isOpen}>
    <summary>{t("page.lessons.outline", { rounds: rounds.length })}</summary>
    {#if isOpen}
      <div class="stack tight">
        <LessonOutline {lesson} />
        {#if group.you.may.includes("teach")}<p class="row">
            <Button size="small" icon="pencil" onclick={() => editLesson(group, lesson)}>
              {t("page.lessons.edit", { copy: !mayChange(lesson) })}
            </Button>
            {#if mayChange(lesson)}
              <Button size="small" icon="copy" onclick={async () => (shared = await draftOf(group, lesson))}>
                {t("page.lessons.share.title")}
              </Button>
              <ConfirmButton
                tone="quiet"
                size="small"
                warning={t("page.lessons.removeWarning", { title })}
                sure={t("page.group.removeSure")}
                onconfirm={() => session.ask("group:remove-lesson", { id: group.id, lesson: id })}
              >
                {t("page.group.remove")}
              </ConfirmButton>
            {/if}
          </p>{/if}
      </div>
    {/if}
  </details>
  <p class="row actions">
    <Button
      size={isNext ? "medium" : "small"}
      tone={isNext ? "sun" : "mint"}
      icon="play"
      aria-label={t("page.lessons.startNamed", { title })}
      onclick={() => openRoom(group, id)}
    >
      {t("page.lessons.start")}
    </Button>
    <Button
      size={isNext ? "medium" : "small"}
      icon="person"
      aria-label={t("page.lessons.trial.named", { title })}
      onclick={() => tryLesson(group, id)}
    >
      {t("page.lessons.trial.start")}
    </Button>
  </p>
</article>

{#if shared}
  <Dialog title={t("page.lessons.share.title")} onclose={() => (shared = undefined)}>
    <Lazy load={() => import("./ShareLesson.svelte")} props={{ draft: shared }} />
  </Dialog>
{/if}

<style>
  article {
    border: 0.125rem solid transparent;
    line-height: 1.3;
  }
  .isNext {
    border-color: var(--outline);
  }
  header {
    gap: 0.2rem 0.5rem;
  }
  h3 {
    font-size: 1.15rem;
  }
  .next {
    background: var(--sun);
  }
  .had {
    background: var(--mint);
  }
  .actions {
    padding-bottom: 0.2rem;
  }
  .actions > :global(button) {
    flex: 1 1 auto;
  }
</style>
