<!-- @component Pupils by topics. It is one stop for the Tab key, and the arrow keys move about in it. -->
<script lang="ts">
  import type { PupilProgress } from "@numberhall/protocol";
  import { TOPICS, topicTitle, type Topic } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import { byName, cellOf, verdictOf, VERDICTS } from "./topics.ts";
  import Verdict from "./Verdict.svelte";

  /** A column that is sorted begins with whoever needs most. */
  const NEED = ["mixup", "help", "practising", "secure", "unsure", "none"];
  const PAGE = 10;

  interface Props {
    id: string;
    pupils: readonly PupilProgress[];
    onopen: (playerId: string, topic: Topic) => void;
  }

  let { id, pupils, onopen }: Props = $props();
  const aboutId = $props.id();
  let sortedBy = $state<Topic>();
  const rows = $derived.by(() => {
    const topic = sortedBy;
    if (!topic) return byName(pupils);
    const need = (pupil: PupilProgress): number => NEED.indexOf(verdictOf(pupil, topic));
    const level = (pupil: PupilProgress): number => pupil.topics[topic]?.level ?? 0;
    return byName(pupils).sort((a, b) => need(a) - need(b) || level(a) - level(b));
  });
  /** The cell that Tab comes to. Row 0 has the headings, and column 0 the names. */
  let at = $state({ row: 1, column: 0 });
  const stop = (row: number, column: number): number =>
    row === Math.min(at.row, rows.length) && column === at.column ? 0 : -1;

  function noteFocus({ target }: FocusEvent): void {
    const cell = (target as Element).closest<HTMLTableCellElement>("td, th");
    if (cell) at = { row: cell.closest("tr")?.rowIndex ?? 0, column: cell.cellIndex };
  }

  function move(event: KeyboardEvent & { currentTarget: HTMLTableElement }): void {
    const onward = document.dir === "rtl" ? -1 : 1;
    const far = event.ctrlKey ? rows.length : 0;
    const steps: Record<string, [down: number, across: number]> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -onward],
      ArrowRight: [0, onward],
      PageUp: [-PAGE, 0],
      PageDown: [PAGE, 0],
      Home: [-far, -TOPICS.length],
      End: [far, TOPICS.length],
    };
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
    const row = event.currentTarget.rows[within(at.row + step[0], rows.length)];
    row?.cells[within(at.column + step[1], TOPICS.length)]?.querySelector<HTMLElement>("a, button")?.focus();
  }
</script>

{#snippet heading(column: number, title: string, topic?: Topic)}
  <th scope="col" class={{ topic }} aria-sort={sortedBy === topic ? "ascending" : undefined}>
    <button class="bare" type="button" tabindex={stop(0, column)} onclick={() => (sortedBy = topic)}>
      <span>{title}</span>
    </button>
  </th>
{/snippet}

<section class="card stack tighter">
  <small id={aboutId} class="muted">{t("page.topics.about")}</small>
  <ul class="bare row" aria-hidden="true">
    {#each VERDICTS.filter((each) => each !== "none") as verdict (verdict)}
      <li class="inline"><Verdict {verdict} /> {t("page.topics.state", { verdict })}</li>
    {/each}
  </ul>
  <table
    role="grid"
    aria-label={t("page.topics.title")}
    aria-describedby={aboutId}
    onkeydown={move}
    onfocusin={noteFocus}
  >
    <thead>
      <tr>
        {@render heading(0, t("page.sheet.heading", { column: "name" }))}
        {#each TOPICS as topic, column (topic)}{@render heading(
            column + 1,
            t(topicTitle(topic)),
            topic,
          )}{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as pupil, row (pupil.playerId)}
        {const { playerId, name } = $derived(pupil)}
        <tr>
          <th scope="row">
            <a href="g/{id}/progress/{playerId}" tabindex={stop(row + 1, 0)}>
              <bdi translate="no">{name}</bdi>
            </a>
          </th>
          {#each TOPICS as topic, column (topic)}
            {const { verdict, level, state, misconception } = $derived(cellOf(pupil, topic))}
            {const label = $derived(
              t("page.topics.cell", {
                name,
                topic: t(topicTitle(topic)),
                level: level ?? 0,
                state: misconception ?? state,
              }),
            )}
            <td>
              <button
                class="bare"
                type="button"
                tabindex={stop(row + 1, column + 1)}
                aria-label={label}
                title={label}
                onclick={() => onopen(playerId, topic)}
              >
                <Verdict {verdict} {level} />
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    padding-inline: clamp(0.35rem, 1.5vw, 1rem);
  }
  small,
  ul {
    padding-inline: 0.3rem;
  }
  ul {
    --least: 1.9em;
    gap: 0.25rem 0.8rem;
    font-size: 0.8rem;
  }
  li {
    gap: 0.3rem;
  }
  table {
    --least: 0;
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: min(1rem, 4.6vw);
  }
  th,
  td {
    padding: 0.1rem 0.07rem;
    font-weight: 500;
    text-align: start;
  }
  thead th {
    position: sticky;
    top: var(--banner-height);
    z-index: 1;
    border-bottom: 0.125rem solid var(--faint);
    background: var(--surface);
    font-size: 0.8em;
    line-height: 1.1;
    vertical-align: bottom;
  }
  thead th:first-child {
    width: 17%;
  }
  thead button {
    min-height: 1.75rem;
    padding: 0.25rem 0.2rem;
    text-align: start;
  }
  .topic button {
    padding-inline: 0;
    text-align: center;
    hyphens: auto;
  }
  [aria-sort] span {
    color: var(--link);
    font-weight: 600;
    text-decoration: underline;
  }
  button,
  a {
    display: block;
    width: 100%;
    border-radius: 0.5em;
    scroll-margin-top: 7rem;
  }
  /* Every cell can take the focus, and a cell that Tab passes over must still show it. */
  button:focus-visible,
  a:focus-visible {
    position: relative;
    outline: 0.1875rem solid var(--link);
  }
  a {
    padding: 0.25em 0.2rem;
    font-size: 0.92em;
    line-height: 1.1;
    text-decoration: none;
  }
  @media (hover: hover) {
    tbody tr:hover {
      background: var(--sunken);
    }
    a:hover {
      text-decoration: underline;
    }
  }
  @media (max-width: 44rem) {
    thead th:first-child {
      width: 25%;
    }
    .topic span {
      display: inline-block;
      max-height: 7.5em;
      writing-mode: vertical-rl;
      text-align: end;
      vertical-align: bottom;
    }
  }
</style>
