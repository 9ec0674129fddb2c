<!-- @component Writes a lesson, for all of its teacher's classes. -->
<script lang="ts">
  import { GROUP_LIMITS, LESSON_LIMITS, type Group } from "@numberhall/protocol";
  import { askedAfter, lessonParts, ownRoundIndex } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { Submission } from "../../app/requests.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { loadAuthoring } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Loading from "../../ui/Loading.svelte";
  import RoundsEditor from "../group/RoundsEditor.svelte";
  import { savingRequest, withOwnQuestions } from "./draft.ts";
  import { ownLabel } from "./lessons.ts";
  import { keepPlan, keptPlan } from "./planning.ts";

  let { group }: { group: Group } = $props();
  const { id } = untrack(() => group);
  const plan = $state(keptPlan(id));
  /** The round of own questions that is being written. A new one has no name yet. */
  let writing = $state<{ name?: string }>();
  const after = $derived(askedAfter(lessonParts(plan.draft)));
  const listOf = (name = ""): unknown[] | undefined => plan.draft.own[ownRoundIndex(name) ?? -1];

  $effect(() => keepPlan(id, plan));

  function close(): void {
    router.go(`g/${id}/lessons`, { replace: true });
    keepPlan(id, null);
  }

  const form = new Submission(async () => {
    const { draft, lesson } = $state.snapshot(plan);
    const answer = await session.client.request("group:save-lesson", savingRequest(id, draft, lesson));
    // It was removed on another device meanwhile, so saving again makes it anew.
    if (!answer.ok && answer.error.reason === "error.group.noSuchLesson") plan.lesson = undefined;
    if (!answer.ok) return answer;
    toast(t("page.lessons.saved"));
    return close();
  });

  function ownRound(name: string): (ReturnType<typeof ownLabel> & { change: () => unknown }) | undefined {
    const list = listOf(name);
    return list && { ...ownLabel(list.length), change: () => (writing = { name }) };
  }

  function choose(questions: readonly unknown[]): void {
    plan.draft = withOwnQuestions($state.snapshot(plan.draft), questions, writing?.name);
    writing = undefined;
  }
</script>

<form class="card stack narrow" onsubmit={form.submit}>
  <h2>{plan.lesson ? t("page.lessons.changeTitle") : t("page.lessons.new")}</h2>
  <label>
    {t("page.rounds.title")} <input class="field" dir="auto" bind:value={plan.draft.title} required />
  </label>
  <label>
    {t("page.lessons.aim")}
    <textarea class="field" dir="auto" rows="2" maxlength={LESSON_LIMITS.aim} bind:value={plan.draft.aim}
    ></textarea>
  </label>
  <div class="stack tight">
    <RoundsEditor
      bind:rounds={plan.draft.rounds}
      way="together"
      most={GROUP_LIMITS.lessonRounds}
      other={ownRound}
    >
      <Button size="small" icon="pencil" onclick={() => (writing = {})}>{t("page.lessons.own.add")}</Button>
    </RoundsEditor>
  </div>
  {#each [0, 1] as const as index (index)}
    <label>
      {index === 0 ? t("page.lessons.askAfter", { round: after[0] }) : t("page.lessons.askAtEnd")}
      <textarea
        class="field"
        dir="auto"
        rows="2"
        maxlength={LESSON_LIMITS.question}
        bind:value={plan.draft.questions[index]}></textarea>
    </label>
  {/each}
  {#if form.problem}<p class="problem" role="alert">{form.problem}</p>{/if}
  <Button type="submit" tone="sun" size="large" disabled={plan.draft.rounds.length === 0}>
    {t("page.lessons.save")}
  </Button>
  <small class="muted centred">{t("page.lessons.everywhere")}</small>
  <ConfirmButton
    tone="quiet"
    size="small"
    warning={t("page.lessons.discardWarning")}
    sure={t("page.lessons.discard")}
    onconfirm={close}
  >
    {t("page.lessons.discard")}
  </ConfirmButton>
</form>

{#if writing}
  {const questions = $derived($state.snapshot(listOf(writing.name)) ?? [])}
  <Dialog title={t("page.sets.title")} onclose={() => (writing = undefined)}>
    <Loading load={loadAuthoring}>
      {#snippet children({ Chooser })}<Chooser
          title={plan.draft.title}
          {questions}
          onchoose={choose}
        />{/snippet}
    </Loading>
  </Dialog>
{/if}

<style>
  form {
    --width: 38rem;
  }
  textarea {
    resize: vertical;
  }
</style>
