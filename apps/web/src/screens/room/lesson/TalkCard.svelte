<!-- @component The talk after a lesson's round, on a pupil's or a teacher's own device. The teacher steers it from here. -->
<script lang="ts">
  import type { Discussion, Room } from "@numberhall/protocol";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import { maySteer } from "../flow.ts";
  import StartButton from "../StartButton.svelte";
  import ClassAnswers from "./ClassAnswers.svelte";
  import { discuss, questionsOf } from "./discussion.ts";
  import SlideButtons from "./SlideButtons.svelte";

  let { room, discussion }: { room: Room; discussion: Discussion } = $props();
  const { round, over } = $derived(room.match);
  const id = $props.id();
  // One that is up stays in the list, so that it can be taken down.
  const due = $derived(
    questionsOf(room).filter(
      ({ index, after }) => after === round || (over && after > round) || index === discussion.question,
    ),
  );
</script>

<section class="card stack tight" aria-label={t("page.lessons.talk.title")}>
  <div class="shown"><ClassAnswers {room} {discussion} /></div>
  {#if maySteer(room)}
    <SlideButtons {room} {discussion} />
    {#each due as { index, text } (index)}
      {const isUp = $derived(index === discussion.question)}
      <div class="inset row">
        <p id="{id}-{index}">
          <small class="block muted">{t("page.lessons.talk.ask")}</small><b><bdi>{text}</bdi></b>
        </p>
        <Button
          size="small"
          tone={isUp ? "plain" : "grape"}
          icon={isUp ? "close" : "screen"}
          aria-describedby="{id}-{index}"
          onclick={() => discuss(room, { question: isUp ? undefined : index })}
        >
          {t("page.lessons.talk.project", { isUp })}
        </Button>
      </div>
    {/each}
    {#if over}
      <Button tone="sun" size="large" icon="flag" onclick={() => discuss(room, { done: true })}>
        {t("page.lessons.talk.finish")}
      </Button>
    {:else}
      <StartButton {room} />
      {#if !room.you.calm}<Button tone="quiet" size="small" onclick={() => discuss(room, { done: true })}>
          {t("page.lessons.talk.scores")}
        </Button>{/if}
    {/if}
  {:else}
    <p class="centred muted">{t("page.lessons.talk.listen")}</p>
  {/if}
</section>

<style>
  .shown {
    font-size: min(1.15rem, 4.6vw);
  }
  .row {
    justify-content: end;
  }
  .row p {
    flex: 1 1 14rem;
    text-align: start;
  }
</style>
