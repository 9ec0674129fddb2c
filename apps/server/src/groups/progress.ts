// How rounds get into a pupil's progress, follow them to another class, and are read again.

import { GROUP_LIMITS, type PupilRound } from "@numberhall/protocol";
import {
  accept,
  assess,
  countedAccuracy,
  figureNames,
  mondayOf,
  PRACTICE_ID,
  practisedIn,
  type AnyGame,
  type Calendar,
  type Finish,
  type Topic,
} from "@numberhall/rules";
import { reviewOf } from "../rooms/domain/report.ts";
import { addToTry, challengeId, CHALLENGES } from "./challenges.ts";
import { bytesIn, EXTENT } from "./extent.ts";
import { asMember, type GroupDraft, type GroupRecords, type Member } from "./group.ts";
import { keepRound, roundPart, type GroupRound } from "./history.ts";
import { noteLessonHad } from "./lessons.ts";
import { addToTopic, copyTopics, recordPart, standingsPart } from "./topics.ts";
import { addRows, pagesOf, replaceTotals, rowsPart, weeksPart, type Row, type Totals } from "./weeks.ts";

/** About what a round takes in a pupil's list, with the review that a move adds to it. */
const MOVED_ROUND_BYTES = 800;
/** Pupils practise as often as they like, so past this only its results are kept. It would push out the lessons' moves. */
const PRACTICE_KEPT_BELOW = GROUP_LIMITS.historyBytes / 2;

/** Nothing if the player has no finish in the round. */
function rowIn({ id: replayId, at, origin, players, replay }: GroupRound, playerId: string): Row | undefined {
  const { game, lesson, challenge } = origin;
  const finish = players.find((each) => each.playerId === playerId && !each.erased);
  if (!finish?.outcome) return undefined;
  const {
    outcome,
    moves = 0,
    accuracy,
    incomplete,
    cutShort,
    habit,
    metAim,
    restsOnOthers,
    practised = practisedIn(game, replay),
    stoppedAt = at,
  } = finish;
  const figures = Object.fromEntries(figureNames([game]).map((name) => [name, finish[name]]));
  const played = { outcome, moves, accuracy, incomplete, cutShort, habit, metAim, restsOnOthers, ...figures };
  return {
    replayId,
    at: stoppedAt,
    game,
    lesson,
    homework: challenge?.title,
    ...practised,
    ...played,
    // Nobody asked for practice, so stopping it is not failing to finish.
    ...(challenge?.id === PRACTICE_ID
      ? { practice: true as const, incomplete: incomplete && ("interrupted" as const) }
      : { challengeId: challenge?.id }),
  };
}

async function addRow(
  draft: GroupDraft,
  playerId: string,
  row: Row,
  round: GroupRound,
  calendar: Calendar,
): Promise<void> {
  await addRows(draft, playerId, mondayOf(calendar.dayAt(row.at)), [row]);
  await addToTopic(draft, playerId, row, round);
}

/** Each step has no effect the second time, so a round counts once even after a restore. `some` are the players to count it for. */
export async function addRound(
  draft: GroupDraft,
  round: GroupRound,
  calendar: Calendar,
  some = round.players,
): Promise<void> {
  const [{ challenge }, counted] = [round.origin, draft.countedIds];
  if (challenge?.id !== PRACTICE_ID || bytesIn(draft.peek(EXTENT)) < PRACTICE_KEPT_BELOW)
    await keepRound(draft, round);
  if (round.origin.lesson && round.players.some(({ moves }) => moves))
    await noteLessonHad(draft, round.origin.lesson.id, round.at);
  const players = some.filter(({ playerId, erased }) => !erased && counted.has(draft.keptAs(playerId)));
  for (const finish of players)
    if (challenge && finish.outcome)
      await addToTry(draft, draft.keptAs(finish.playerId), challenge, finish as Finish, round.id);
  const added = players.flatMap(({ playerId: id }) => {
    const row = draft.policyFor(draft.member(id) ?? {}).schoolRole === "pupil" && rowIn(round, id);
    return row ? [{ id, row, week: mondayOf(calendar.dayAt(row.at)) }] : [];
  });
  await draft.getAll<unknown>(
    added.flatMap(({ id, week, row: { topic } }) => [
      ...[rowsPart(id, { week }), weeksPart(id)],
      ...(topic ? [standingsPart(id), recordPart(id, topic)] : []),
    ]),
  );
  for (const { id, row } of added) await addRow(draft, id, row, round, calendar);
}

/** For a round that the pupil played in a class that they have since been moved from. */
export async function addMovedRound(
  draft: GroupDraft,
  playerId: string,
  round: GroupRound,
  calendar: Calendar,
): Promise<void> {
  const row = draft.member(playerId) && rowIn(round, playerId);
  if (!row) return;
  const review = reviewOf(row.game, round, playerId);
  await addRow(draft, playerId, { ...row, review }, round, calendar);
}

/** About how much these pupils' rounds would take in another class. */
export async function bytesToMove(draft: GroupDraft, pupils: readonly Member[]): Promise<number> {
  const all = await draft.getAll(pupils.map(({ playerId }) => weeksPart(playerId)));
  return all
    .flat()
    .filter(({ unlisted }) => !unlisted)
    .reduce((sum, { size = 0, rounds }) => sum + Math.max(size, rounds * MOVED_ROUND_BYTES), 0);
}

/** Once a class has only a week's totals, nothing tells which of another class's rounds of that week are among them. */
export async function mayLoseTotals(
  from: GroupDraft,
  to: GroupDraft,
  pupils: readonly Member[],
): Promise<boolean> {
  const parts = pupils.map(({ playerId }) => weeksPart(playerId));
  const [there, here] = [await from.getAll(parts), await to.getAll(parts)];
  return there.some((weeks, index) =>
    weeks.some((one) =>
      here[index]?.some((other) => one.week === other.week && (one.unlisted ?? other.unlisted)),
    ),
  );
}

/** A class may have had this pupil before, so what it has counted already is left out. */
async function takeOver(
  to: GroupDraft,
  playerId: string,
  totals: Totals,
  rows: readonly Row[],
): Promise<void> {
  const own = (await to.get(weeksPart(playerId))).filter(({ week }) => week === totals.week);
  if (totals.unlisted) return own.length > 0 ? undefined : replaceTotals(to, playerId, [], [totals]);
  const countedUntil = own.find(({ unlisted }) => unlisted)?.lastAt ?? -Infinity;
  await addRows(
    to,
    playerId,
    totals.week,
    rows.filter(({ at }) => at > countedUntil),
  );
}

/** Gives another class a pupil's own part of each of their rounds. `pause` is awaited after each. */
export async function copyProgress(
  records: GroupRecords,
  playerId: string,
  fromId: string,
  toId: string,
  pause: () => Promise<void>,
): Promise<void> {
  const from = await records.open(fromId);
  await records.change(
    toId,
    asMember(playerId, "view", async (to) => accept(await copyTopics(from, to, playerId))),
  );
  for (const totals of await from.get(weeksPart(playerId))) {
    const rows: Row[] = [];
    for (const each of totals.unlisted ? [] : await from.glance(rowsPart(playerId, totals))) {
      const round = each.review ? undefined : await from.glance(roundPart(each.replayId));
      rows.push(round ? { ...each, review: reviewOf(each.game, round, playerId) } : each);
      await pause();
    }
    await records.change(
      toId,
      asMember(playerId, "view", async (to) => accept(await takeOver(to, playerId, totals, rows))),
    );
  }
}

/** A page's rows, oldest first. Those that came after its totals were read are left out, so that the two agree. */
export async function rowsOn(draft: GroupDraft, playerId: string, page: Totals): Promise<Row[]> {
  return (await draft.glance(rowsPart(playerId, page))).slice(0, page.rounds).sort((a, b) => a.at - b.at);
}

/** Gives what turns a stored row into what its pupil and teacher are shown. */
export async function roundViewer(draft: GroupDraft): Promise<(row: Row) => PupilRound> {
  // Homework may have been renamed since.
  const { list } = await draft.get(CHALLENGES);
  const titles = new Map(list.map((each) => [challengeId(draft.id, each), each.title]));
  return (row) => {
    const { review, metAim, restsOnOthers, challengeId: id = "", ...round } = row;
    const homework = titles.get(id) ?? row.homework;
    return { ...round, homework, accuracy: countedAccuracy(row), habit: assess([row]).habit };
  };
}

/** Newest first. Only the pages that hold the wanted rounds are read, and `pause` is awaited after each. */
export async function roundsPlayedBy(
  draft: GroupDraft,
  { playerId }: Member,
  {
    topic,
    offset = 0,
    limit = GROUP_LIMITS.listedRounds,
  }: { topic?: Topic; offset?: number; limit?: number } = {},
  pause?: () => Promise<void>,
): Promise<{ rounds: PupilRound[]; more?: true }> {
  const [rounds, viewOf] = [[] as PupilRound[], await roundViewer(draft)];
  let passed = 0;
  for (const page of (await pagesOf(draft, playerId)).toReversed()) {
    const [from, to] = [Math.max(0, offset - passed), offset + limit - passed];
    const count = topic ? (page.topics?.[topic] ?? 0) : page.rounds;
    passed += count;
    if (from >= count || to <= 0) continue;
    const wanted = (await rowsOn(draft, playerId, page)).filter((row) => !topic || row.topic === topic);
    const rows = wanted.reverse().slice(from, to);
    const sizes = await draft.sizesOf(rows.map(({ replayId }) => roundPart(replayId)));
    for (const [index, row] of rows.entries())
      rounds.push({ ...viewOf(row), resultOnly: row.review || sizes[index] ? undefined : true });
    await pause?.();
  }
  return { rounds: rounds.sort((a, b) => b.at - a.at), more: passed > offset + limit || undefined };
}

export async function reviewFor(
  draft: GroupDraft,
  { playerId }: Member,
  replayId: string,
): Promise<AnyGame["replay"] | undefined> {
  const round = await draft.get(roundPart(replayId));
  if (round?.origin) return reviewOf(round.origin.game, round, playerId);
  for (const page of (await pagesOf(draft, playerId)).toReversed()) {
    const row = (await draft.glance(rowsPart(playerId, page))).find((each) => each.replayId === replayId);
    if (row) return row.review;
  }
  return undefined;
}
