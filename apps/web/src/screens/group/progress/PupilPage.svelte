<script lang="ts">
  import type { Group, Progress, PupilProgress } from "@numberhall/protocol";
  import { ROUND_SCORE, type Topic } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import NeedsHelp from "../../../components/NeedsHelp.svelte";
  import Button from "../../../ui/Button.svelte";
  import ChallengeDialog from "../ChallengeDialog.svelte";
  import HomeworkMark from "./HomeworkMark.svelte";
  import { concernText, homeworkOf, spanOf, type Homework } from "./progress.ts";
  import PupilRounds from "./PupilRounds.svelte";
  import PupilTopics from "./PupilTopics.svelte";
  import WeekChart from "./WeekChart.svelte";

  interface Props {
    group: Group;
    pupil: PupilProgress;
    progress: Progress;
    onopen: (playerId: string, topic: Topic) => void;
  }

  let { group, pupil, progress, onopen }: Props = $props();
  const { name, weeks, recent } = $derived(pupil);
  const teaches = $derived(group.you.may.includes("teach"));
  let extended = $state.raw<Homework>();
  const homework = $derived(homeworkOf(progress, pupil));
</script>

<div class="columns">
  <div class="stack">
    <section class="card stack">
      <h2><bdi translate="no">{name}</bdi></h2>
      <PupilTopics {group} {pupil} {onopen} />
    </section>
    <section class="card stack">
      <h2>{t("page.sheet.weeks")}</h2>
      <p>{recent === undefined ? t("page.progress.notYet") : t("page.progress.recent", { recent })}</p>
      {#if teaches && pupil.needsHelp}
        <p><NeedsHelp /> {concernText(pupil)}</p>
      {/if}
      <div><WeekChart {weeks} span={spanOf(progress)} large /></div>
      <small class="muted">{t("page.progress.accuracyNote")}</small>
    </section>
    {#if homework.length > 0}
      <section class="card stack">
        <h2>{t("page.challenges.title", { kind: "class" })}</h2>
        <ul class="bare stack tighter" aria-label={t("page.challenges.title", { kind: "class" })}>
          {#each homework.toReversed() as mark (mark.id)}
            {const { title, status, open, played, finished, rounds: of, score } = $derived(mark)}
            <li class="inline">
              <HomeworkMark {...mark} />
              <span class="grow">
                <bdi>{title}</bdi>
                <small class="muted block">
                  {t("page.progress.state", { state: status })}
                  {#if status === "begun"}· {t("page.progress.finishedOf", { finished, rounds: of })}{/if}
                </small>
                {#if teaches && !open && played < of}
                  <Button size="small" onclick={() => (extended = mark)}>
                    {t("page.challenges.moreTime")}
                  </Button>
                {/if}
              </span>
              {#if status !== "not-begun" && played > 0}
                <b>{t("page.progress.score", { score, most: of * ROUND_SCORE })}</b>
              {/if}
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
  <section class="card stack">
    <h2>{t("page.progress.rounds")}</h2>
    <PupilRounds {group} {pupil} />
  </section>
</div>

{#if extended}<ChallengeDialog {group} challenge={extended} onclose={() => (extended = undefined)} />{/if}

<style>
  li {
    flex-wrap: wrap;
  }
</style>
