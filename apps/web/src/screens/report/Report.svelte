<!-- @component How each player did, for the host's eyes. The big screen never loads it. -->
<script lang="ts">
  import type { Payload, ReportRow, Room } from "@numberhall/protocol";
  import { nameText, shownName } from "../../app/names.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { Query } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import NeedsHelp from "../../components/NeedsHelp.svelte";
  import { coachingOf, habitText } from "../../games/coaching.ts";
  import TeamName from "../../components/TeamName.svelte";
  import { scaleFor } from "../../components/teams.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Pending from "../../ui/Pending.svelte";
  import Place from "../../ui/Place.svelte";
  import Excerpt from "./Excerpt.svelte";
  import StopProjecting from "./StopProjecting.svelte";

  const WHOLE_MATCH = 0;

  let { room }: { room: Room } = $props();
  let scope = $state(WHOLE_MATCH);
  /** The row whose round is shown in place of the table. The host can put that round on the big screen. */
  let opened = $state.raw<ReportRow | null>(null);
  let reviewedRound = $derived(opened?.rounds.at(-1) ?? 1);
  const code = $derived(room.code);
  const replayId = $derived(room.round?.replayId);
  const query = new Query((client) => {
    // It is asked for again whenever another round has been stored.
    void replayId;
    return client.request("room:report", { code, round: scope || undefined });
  });
  const { answer } = $derived(query);
  const rounds = $derived(answer?.ok ? answer.report.rounds : []);
  const graded = $derived(
    coachingOf(
      rounds.filter(({ number }) => scope === WHOLE_MATCH || number === scope).map(({ game }) => game),
    ),
  );
  const figures = $derived(graded.flatMap((coaching) => coaching.figures));

  function diagnosisOf({
    habit,
    moves,
    solved,
    unfinished,
    timedOut,
    rounds: { length },
  }: ReportRow): string {
    if (moves === 0) return t("page.coaching.noMove");
    return sentences(
      habit && habitText(habit),
      solved + unfinished < length && graded.length === 1 && graded[0]?.unsolved?.(solved, length),
      unfinished > timedOut
        ? t("page.progress.unfinished", { unfinished, rounds: length })
        : timedOut > 0 && t("page.coaching.timedOut", { timedOut, rounds: length }),
    );
  }

  async function project(wanted: Payload<"room:project">): Promise<void> {
    if ((await session.ask("room:project", wanted)).ok) toast(t("page.coaching.projected"));
  }
</script>

{#if opened}
  {const row = $derived(opened)}
  {const wanted = $derived({ code, round: reviewedRound, playerId: row.playerId })}
  {const review = $derived(session.client.request("room:review", wanted))}
  <div class="row" {@attach (bar) => bar.querySelector("button")?.focus()}>
    <Button size="small" icon="left" onclick={() => (opened = null)}>{t("page.coaching.back")}</Button>
    {#if !rounds.find(({ number }) => number === reviewedRound)?.isInLanes}
      <Button size="small" tone="sun" icon="screen" onclick={() => project(wanted)}>
        {t("page.coaching.project")}
      </Button>
    {/if}
    <StopProjecting {room} />
  </div>
  {#if row.rounds.length > 1}
    <Choice
      label={t("page.coaching.rounds")}
      options={rounds
        .filter(({ number }) => row.rounds.includes(number))
        .map((each) => ({ value: each.number, label: String(each.round) }))}
      value={reviewedRound}
      onchange={(chosen) => (reviewedRound = chosen)}
    />
  {/if}
  <Excerpt {review} name={shownName(row) || t("page.players.stranger")} />
{:else if !answer?.ok}
  <Pending {answer} />
{:else}
  <p class="muted"><Icon name="lock" /> {t("page.coaching.private")}</p>
  <StopProjecting {room} />
  {#if rounds.length > 1}
    <Choice
      label={t("page.coaching.rounds")}
      options={[
        { value: WHOLE_MATCH, label: t("page.coaching.all") },
        ...rounds.map(({ number, round }) => ({ value: number, label: String(round) })),
      ]}
      value={scope}
      onchange={(chosen) => (scope = chosen)}
    />
  {/if}
  {#if answer.report.teams}
    {const teams = $derived(answer.report.teams)}
    {const scale = $derived(scaleFor(teams.map(({ points }) => points)))}
    <ol class="bare row" aria-label={t("page.teams.scores")}>
      {#each teams as { id, place, points } (id)}
        <li class="inline">
          <Place {place} />
          <TeamName {id} />
          {t("page.match.points", { points: Math.round(points * scale) / scale })}
        </li>
      {/each}
    </ol>
  {/if}
  <table aria-label={t("page.coaching.title")}>
    <thead>
      <tr>
        <th scope="col">{t("page.boards.name")}</th>
        <th scope="col">{t("page.coaching.accuracy")}</th>
        {#each figures as { label } (label)}<th scope="col">{t(label)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each answer.report.rows as row (row.playerId)}
        <tr>
          <th scope="row">
            <button class="bare link" type="button" onclick={() => (opened = row)}>
              <bdi translate="no">{shownName(row) || t("page.players.stranger")}</bdi>
              {#if row.joinedAs}<small>(<bdi translate="no">{nameText(row.joinedAs)}</bdi>)</small>{/if}
              <Icon name="right" />
            </button>
            {#if row.teamId}<small class="team"><TeamName id={row.teamId} /></small>{/if}
            {#if row.level}<small class="tag">
                {t("page.modes.levelNumber", { level: row.level })}
              </small>{/if}
            {#if row.needsHelp}<NeedsHelp />{/if}
            <small class="block">{diagnosisOf(row)}</small>
          </th>
          <td>
            <b>{row.accuracy === undefined ? "–" : t("page.coaching.percent", { accuracy: row.accuracy })}</b>
          </td>
          {#each figures as { label, of } (label)}<td>{of(row)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  ol {
    column-gap: 1.5rem;
  }
  .team {
    font-size: 0.75em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr {
    position: relative;
    border-bottom: 0.125rem solid var(--faint);
  }
  tbody tr:hover {
    background: var(--sunken);
  }
  th,
  td {
    padding: 0.35rem 0.3rem;
    font-weight: 400;
    text-align: end;
  }
  thead th {
    color: var(--muted);
    font-size: 0.9rem;
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    text-align: start;
    max-width: 0;
  }
  /* The whole row is the button. */
  button::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  button {
    max-width: 100%;
  }
  /* On a phone the name has a line of its own, over the figures. */
  @container (max-width: 20rem) {
    table,
    thead,
    tbody {
      display: block;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
    }
    th,
    td {
      flex: 1 1 0;
      padding-inline: 0.15em;
    }
    th:first-child {
      flex: none;
      max-width: none;
    }
  }
</style>
