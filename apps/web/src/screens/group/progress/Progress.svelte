<!-- @component A teacher's view of the whole class or of one pupil, and a pupil's view of themselves. -->
<script lang="ts">
  import { GROUP_LIMITS, type Group, type PupilProgress } from "@numberhall/protocol";
  import type { Topic } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import DownloadButton from "../../../components/DownloadButton.svelte";
  import Button from "../../../ui/Button.svelte";
  import Pending from "../../../ui/Pending.svelte";
  import Findings from "./Findings.svelte";
  import { liveProgress } from "./live-progress.svelte.ts";
  import PupilPage from "./PupilPage.svelte";
  import TopicDialog from "./TopicDialog.svelte";
  import TopicGrid from "./TopicGrid.svelte";
  import Weeks from "./Weeks.svelte";

  /** `detail` is `weeks` or a pupil's id. */
  let { group, detail }: { group: Group; detail?: string } = $props();
  const id = $derived(group.id);
  const teaches = $derived(group.you.may.includes("teach"));
  const live = liveProgress(() => group);
  const progress = $derived(live.current);
  const pupilWith = (wanted?: string): PupilProgress | undefined =>
    progress?.pupils.find(({ playerId }) => playerId === wanted);
  const chosen = $derived(pupilWith(teaches ? detail : group.you.playerId));
  let opened = $state.raw<{ playerId: string; topic: Topic }>();
  const openedPupil = $derived(pupilWith(opened?.playerId));
  const onopen = (playerId: string, topic: Topic): void => void (opened = { playerId, topic });

  function showFindings(): void {
    const findings = document.getElementById("findings");
    findings?.scrollIntoView();
    findings?.focus({ preventScroll: true });
  }
</script>

{#if !progress}
  <Pending answer={live.query.answer} retry={live.query.reload} />
{:else if chosen}
  {#if teaches}
    <p class="row apart">
      <Button size="small" icon="left" href="g/{id}/progress">{t("page.coaching.back")}</Button>
      <Button size="small" icon="printer" href="g/{id}/reports/{chosen.playerId}">
        {t("page.parents.title")}
      </Button>
    </p>
  {/if}
  {#key chosen.playerId}<PupilPage {group} pupil={chosen} {progress} {onopen} />{/key}
{:else if progress.pupils.length === 0}
  <Button href="g/{id}/members" tone="sun" size="large" icon="plus">{t("page.roster.add")}</Button>
{:else}
  <div class="row tools">
    {#if detail === "weeks"}
      <Button size="small" icon="tiles" href="g/{id}/progress">{t("page.topics.title")}</Button>
    {:else}
      <Button size="small" icon="chart" href="g/{id}/progress/weeks">{t("page.progress.weeks")}</Button>
    {/if}
    <Button size="small" icon="printer" href="g/{id}/reports">{t("page.parents.title")}</Button>
    <DownloadButton
      icon="download"
      path="groups/{id}/progress"
      filename="{group.name}.xlsx"
      convert={async (json) => (await import("./progress-workbook.ts")).progressWorkbook(group, json)}
    >
      {t("page.progress.download")}
    </DownloadButton>
    {#if detail !== "weeks"}
      <span class="jump">
        <Button size="small" tone="sun" icon="down" onclick={showFindings}>
          {t("page.findings.title")}
        </Button>
      </span>
    {/if}
  </div>
  {#if detail === "weeks"}
    <Weeks {id} {progress} />
  {:else}
    <div class="both">
      <TopicGrid {id} pupils={progress.pupils} {onopen} />
      <Findings {group} {progress} {onopen} />
    </div>
  {/if}
  {#if group.storage}
    <small class="muted">
      {t("page.storage.used", { used: group.storage.megabytes, most: GROUP_LIMITS.historyBytes / 1e6 })}
    </small>
  {/if}
{/if}

{#if opened && openedPupil}
  <TopicDialog {group} pupil={openedPupil} topic={opened.topic} onclose={() => (opened = undefined)} />
{/if}

<style>
  .both {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem;
  }
  .tools {
    gap: 0.6rem 0.4rem;
  }
  .tools > :global(*) {
    flex: 1 1 8.5rem;
  }
  .jump {
    display: grid;
  }
  @media (min-width: 60rem) {
    .both {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
    .tools > :global(*) {
      flex: none;
    }
    .jump {
      display: none;
    }
  }
</style>
