<!-- @component Each pupil's accuracy by week, and their latest homework. -->
<script lang="ts">
  import type { Progress } from "@numberhall/protocol";
  import { t } from "../../../app/text.ts";
  import NeedsHelp from "../../../components/NeedsHelp.svelte";
  import HomeworkMark from "./HomeworkMark.svelte";
  import { concernText, homeworkOf, spanOf } from "./progress.ts";
  import WeekChart from "./WeekChart.svelte";

  const HOMEWORK_SHOWN = 5;

  let { id, progress }: { id: string; progress: Progress } = $props();
  const span = $derived(spanOf(progress));
</script>

<section class="card stack">
  <p class="muted">{t("page.progress.about")}</p>
  <ul class="bare" aria-label={t("page.group.part", { part: "progress" })}>
    {#each progress.pupils as pupil (pupil.playerId)}
      {const { playerId, name, weeks, recent, needsHelp } = $derived(pupil)}
      {const marks = $derived(homeworkOf(progress, pupil))}
      <li>
        <div>
          <a class="link" href="g/{id}/progress/{playerId}"><bdi translate="no">{name}</bdi></a>
          {#if needsHelp}<NeedsHelp />{/if}
          <small class="muted block">
            {concernText(pupil)}
          </small>
        </div>
        <b>{recent === undefined ? "–" : t("page.coaching.percent", { accuracy: recent })}</b>
        <WeekChart {weeks} {span} />
        <div class="marks">
          {#each marks.slice(-HOMEWORK_SHOWN) as mark (mark.id)}<HomeworkMark {...mark} />{/each}
          {#if marks.length > 0}
            <small class="muted block">
              {t("page.progress.homeworkDone", {
                done: marks.filter(({ status }) => status === "done").length,
                set: marks.length,
              })}
            </small>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 1rem;
    padding-block: 0.5rem;
    border-top: 0.0625rem solid var(--faint);
  }
  ul {
    container-type: inline-size;
  }
  @container (max-width: 14rem) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (min-width: 48rem) {
    li {
      grid-template-columns: minmax(0, 3fr) 3.5rem minmax(0, 3fr) 11rem;
    }
  }
  a {
    display: inline-block;
    min-height: 1.75rem;
  }
  b {
    font-size: 1.25rem;
    text-align: end;
  }
  .marks {
    text-align: end;
  }
</style>
