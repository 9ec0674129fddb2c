<!-- @component One pupil's page for their parents. It holds nothing that a teacher typed but names, and nothing about the class's results. -->
<script lang="ts">
  import type { Progress, PupilProgress } from "@numberhall/protocol";
  import { MISCONCEPTIONS, TOPIC_LEVELS, TOPICS, topicTitle } from "@numberhall/rules";
  import { dateText, sentences, t } from "../../../app/text.ts";
  import { homeworkOf } from "./progress.ts";
  import Steps from "./Steps.svelte";
  import { cellOf } from "./topics.ts";

  /** More would be too much to take home, and too much for one page. */
  const MOST_TIPS = 2;
  const NEED = ["mixup", "help", "practising", "unsure", "secure"];

  let { className, pupil, progress }: { className: string; pupil: PupilProgress; progress: Progress } =
    $props();
  const cells = $derived(TOPICS.map((topic) => ({ topic, ...cellOf(pupil, topic) })));
  const tips = $derived(
    NEED.flatMap((need) => cells.filter(({ verdict }) => verdict === need)).slice(0, MOST_TIPS),
  );
  // Homework that is still open is not held against them.
  const due = $derived(homeworkOf(progress, pupil).filter(({ open, status }) => !open || status === "done"));
  const done = $derived(due.filter(({ status }) => status === "done").length);
  const rounds = $derived(pupil.weeks.reduce((sum, week) => sum + week.rounds, 0));
</script>

<article aria-label={pupil.name}>
  <header>
    <h2><bdi translate="no">{pupil.name}</bdi></h2>
    <p class="row apart">
      <span>{t("page.parents.subject")}</span>
      <bdi translate="no">{className}</bdi>
      <span>{dateText(Date.now(), { dateStyle: "long" })}</span>
    </p>
  </header>
  <p>
    {sentences(
      t("page.parents.intro", { most: TOPIC_LEVELS }),
      t("page.parents.played", { rounds }),
      due.length > 0 && t("page.parents.homework", { done, set: due.length }),
    )}
  </p>
  <table>
    <thead>
      <tr>
        {#each ["topic", "level", "state"] as column (column)}
          <th scope="col">{t("page.parents.heading", { column })}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each cells as { topic, verdict, level, subject } (topic)}
        <tr class={verdict}>
          <th scope="row">{t(topicTitle(topic))}</th>
          <td>
            {#if level}<span class="inline"><Steps {level} /> {subject}</span>{/if}
          </td>
          <td>{t("page.parents.state", { verdict })}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if tips.length > 0}
    <h3>{t("page.parents.atHome")}</h3>
    {#each tips as { topic } (topic)}
      {const misconception = $derived(pupil.topics[topic]?.misconception)}
      <p>
        <b class="block">{t(topicTitle(topic))}</b>
        {misconception
          ? sentences(t("page.parents.mixup"), t(MISCONCEPTIONS[misconception].explanation))
          : t("page.parents.tip", { topic: topic.replace("-", "") })}
      </p>
    {/each}
  {/if}
  <p>{t("page.parents.practise")}</p>
  <h3>{t("page.parents.notes")}</h3>
  <div class="notes"></div>
  <small>{t("page.parents.caveat")}</small>
</article>

<style>
  article {
    --muted: #5d5580;
    --link: #5433d1;
    display: flex;
    flex-direction: column;
    gap: 3mm;
    max-width: 200mm;
    margin: 0 auto 1rem;
    padding: min(10mm, 4vw);
    background: white;
    color: var(--ink);
    color-scheme: light;
    font-size: 11pt;
    line-height: 1.3;
  }
  header {
    padding-bottom: 2mm;
    border-bottom: 0.8mm solid;
  }
  h2 {
    font-size: 22pt;
  }
  h3 {
    margin-top: 1mm;
    font-size: 13pt;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    height: 9mm;
    padding: 0.5mm 1mm;
    border-bottom: 0.2mm solid #bbb;
    font-weight: 400;
    text-align: start;
  }
  thead th {
    height: auto;
    font-size: 9pt;
  }
  tbody th {
    font-weight: 600;
  }
  thead,
  .none,
  small {
    color: var(--muted);
  }
  small {
    font-size: 8.5pt;
  }
  .notes {
    flex: 1;
    min-height: 12mm;
    border: 0.2mm solid #bbb;
    border-radius: 2mm;
  }
  @media print {
    /* It fits Letter, which is shorter than A4, inside any browser's margins. The notes take what is left. */
    article {
      height: 240mm;
      margin-bottom: 0;
      padding: 4mm 6mm 0;
      break-inside: avoid;
    }
    article:not(:last-child) {
      break-after: page;
    }
  }
</style>
