<!-- @component What a class is talking over: its teacher's question, and its answers with no names. It is sized by the font around it. -->
<script lang="ts">
  import { LESSON_LIMITS, type Discussion, type Room } from "@numberhall/protocol";
  import { t } from "../../../app/text.ts";
  import { loadParts, partsOf } from "../../../games/registry.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Loading from "../../../ui/Loading.svelte";
  import Spoken from "../../../ui/Spoken.svelte";
  import Talk from "../lanes/Talk.svelte";
  import { noteText } from "./discussion.ts";

  let { room, discussion }: { room: Room; discussion: Discussion } = $props();
  const { answers, slide } = $derived(discussion);
  const lanes = $derived(room.round?.lanes);
  const question = $derived(noteText(room.lesson?.notes?.questions[discussion.question ?? -1]));
</script>

<div class={["answers", { asked: question, alone: !answers && !lanes?.answers }]}>
  {#key question}
    {#if question}<p class="question callout pop"><Icon name="talk" /> <bdi>{question}</bdi></p>{/if}
  {/key}
  <Spoken text={question} />
  <div class="slide">
    {#if answers}
      <Loading load={() => loadParts("review")}>
        {const Slide = $derived(partsOf(room.game, "review")?.Slide)}
        {#key slide}{#if Slide}<Slide slide={answers} />{/if}{/key}
      </Loading>
    {:else if lanes}
      <div class="lanes"><Talk game={room.game} answers={lanes.answers} isAsked={question !== ""} /></div>
    {:else if !question}
      <h2><Icon name="talk" /> {t("page.lessons.talk.prompt")}</h2>
      {#if room.playerCount < LESSON_LIMITS.answersShown}
        <small class="muted">{t("page.lessons.talk.tooFew", { count: LESSON_LIMITS.answersShown })}</small>
      {/if}
    {/if}
  </div>
</div>

<style>
  .answers,
  .slide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
    text-align: center;
  }
  .slide :global(h2) {
    font-size: 1.25em;
    line-height: 1.15;
  }
  .asked .slide {
    --plot-height: 4em;
    font-size: var(--under-question, 1em);
  }
  .question {
    padding: 0.35em 0.7em 0.45em;
    background: var(--sun);
    font-size: 1.1em;
    font-weight: 600;
    line-height: 1.15;
    text-wrap: balance;
  }
  .alone .question {
    font-size: 1.45em;
  }
  .lanes {
    display: grid;
    gap: 0.4em;
    font-size: max(0.72em, 1rem);
  }
  small {
    font-size: max(0.6em, 0.9rem);
  }
</style>
