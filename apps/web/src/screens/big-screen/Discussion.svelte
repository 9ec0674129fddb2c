<!-- @component A class's answers on the projector, between the rounds of a lesson. -->
<script lang="ts">
  import type { Discussion, Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import { maySteer, steeringKey } from "../room/flow.ts";
  import ClassAnswers from "../room/lesson/ClassAnswers.svelte";
  import { discuss, nextStep, questionsOf } from "../room/lesson/discussion.ts";
  import SlideButtons from "../room/lesson/SlideButtons.svelte";

  let { room, discussion }: { room: Room; discussion: Discussion } = $props();
  const { round, over } = $derived(room.match);
  const due = $derived(questionsOf(room).filter(({ after }) => after <= round || over));

  /** A presenter's clicker sends Page Down, which starts the next round only once there is nothing more to show. */
  function steer(event: KeyboardEvent): void {
    const key = steeringKey(room, event);
    const back =
      discussion.question === undefined
        ? { slide: Math.max(0, discussion.slide - 1) }
        : { question: undefined };
    const step = key === "PageDown" ? nextStep(room) : key === "PageUp" ? back : undefined;
    if (!step) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void discuss(room, step);
  }
</script>

<svelte:window onkeydowncapture={steer} />

<section class="card spotlit" aria-label={t("page.lessons.talk.title")}>
  <div class="vertical shown" data-shrinks><ClassAnswers {room} {discussion} /></div>
  <div class="row centred">
    <SlideButtons {room} {discussion} />
    {#if maySteer(room)}
      {#each due as { index, after } (index)}
        {const isUp = $derived(index === discussion.question)}
        <Button
          size="small"
          tone={after === round && !isUp ? "grape" : "plain"}
          icon={isUp ? "close" : "talk"}
          aria-pressed={isUp}
          onclick={() => discuss(room, { question: isUp ? undefined : index })}
        >
          {t("page.lessons.question", { number: index + 1 })}
        </Button>
      {/each}
      {#if over || !room.you.calm}<Button
          size="small"
          tone={over ? "sun" : "plain"}
          icon="flag"
          onclick={() => discuss(room, { done: true })}
        >
          {over ? t("page.lessons.talk.finish") : t("page.lessons.talk.scores")}
        </Button>{/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.8rem min(2rem, 3vw);
  }
  /* The stage is dark in either theme. */
  .row {
    color-scheme: dark;
  }
  .shown {
    --plot-height: 5.2em;
    --under-question: 0.8em;
    flex: 1;
    font-size: min(2rem, 4.6vw);
  }
</style>
