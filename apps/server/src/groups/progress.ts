// Each pupil's rounds, week by week.

import type { PupilRound } from "@numberhall/protocol";
import {
  accept,
  assess,
  Calendar,
  countedAccuracy,
  figureNames,
  GAME_NAMES,
  mondayOf,
  type AnyGame,
  type Assessment,
  type Finish,
  type RoundFinish,
} from "@numberhall/rules";
import { z } from "zod";
import { reviewOf } from "../rooms/domain/report.ts";
import { part, type Part, type RecordDraft } from "../store/records.ts";
import { addToTry, challengeId, CHALLENGES } from "./challenges.ts";
import { asMember, noteProgress, type GroupDraft, type GroupRecords, type Member } from "./group.ts";
import { keepRound, roundPart, type GroupRound } from "./history.ts";

const ROUNDS_A_WEEK = 100;
const WEEKS_KEPT = 57;

const number = z.number();

const count = number.default(0);

const week = z.object({
  week: number,
  rounds: number,
  chances: count,
  unfinished: count,
  graded: number,
  accuracy: number.optional(),
  helpBelow: number.optional(),
  aims: count,
  missedAims: count,
  habit: z.string().optional(),
  weakest: number.optional(),
}) satisfies z.ZodType<Assessment>;
type Week = z.infer<typeof week>;

/** It is loose because each game adds its own figures. */
const row = z.looseObject({
  replayId: z.string(),
  at: number,
  game: z.enum(GAME_NAMES),
  outcome: z.enum(["won", "lost", "drew", "unfinished"]),
  moves: number,
  accuracy: number.optional(),
});

/** A round of another class, from which the pupil was moved, brings its review with it. */
type Row = PupilRound &
  Pick<RoundFinish, "metAim"> & { readonly challengeId?: string; readonly review?: AnyGame["replay"] };

/** Oldest first. */
export function weeksPart(playerId: string): Part<Week[]> {
  return part(`weeks:${playerId}`, z.array(week).default([]));
}

export function rowsPart(playerId: string, monday: number): Part<Row[]> {
  return part(`past:week:${playerId}:${monday}`, z.array(row).default([]));
}

export function weekOf(monday: number, rows: readonly Row[]): Week {
  return { week: monday, rounds: rows.length, ...assess(rows) };
}

/** A round that the pupil already has is not added again. */
async function addRows(
  draft: RecordDraft,
  playerId: string,
  monday: number,
  added: readonly Row[],
): Promise<void> {
  const [before, weeks] = [await draft.get(rowsPart(playerId, monday)), await draft.get(weeksPart(playerId))];
  const fresh = added.filter(({ replayId }) => !before.some((other) => other.replayId === replayId));
  if (fresh.length === 0) return;
  const rows = [...before, ...fresh].slice(0, ROUNDS_A_WEEK);
  const others = weeks.filter((other) => other.week !== monday);
  draft.put(rowsPart(playerId, monday), rows);
  draft.put(
    weeksPart(playerId),
    [...others, weekOf(monday, rows)].sort((a, b) => a.week - b.week),
  );
  await noteProgress(draft);
}

/** Nothing if the player has no finish in the round. */
function rowIn({ id: replayId, at, origin, players }: GroupRound, playerId: string): Row | undefined {
  const { game, lesson, challenge } = origin;
  const finish = players.find((each) => each.playerId === playerId && !each.erased);
  if (!finish?.outcome) return undefined;
  const { outcome, moves = 0, accuracy, incomplete, cutShort, habit, metAim, stoppedAt = at } = finish;
  const figures = Object.fromEntries(figureNames([game]).map((name) => [name, finish[name]]));
  const played = { outcome, moves, accuracy, incomplete, cutShort, habit, metAim, ...figures };
  return {
    replayId,
    at: stoppedAt,
    game,
    lesson,
    homework: challenge?.title,
    challengeId: challenge?.id,
    ...played,
  };
}

/** Each step has no effect the second time, so a round counts once even after a restore. */
export async function addRound(draft: GroupDraft, round: GroupRound, calendar: Calendar): Promise<void> {
  await keepRound(draft, round);
  const [{ challenge }, counted] = [round.origin, draft.countedIds];
  const players = round.players.filter(
    ({ playerId, erased }) => !erased && counted.has(draft.keptAs(playerId)),
  );
  for (const finish of players)
    if (challenge && finish.outcome)
      await addToTry(draft, draft.keptAs(finish.playerId), challenge, finish as Finish, round.id);
  const added = players.flatMap(({ playerId: id }) => {
    const row = draft.policyFor(draft.member(id) ?? {}).schoolRole === "pupil" && rowIn(round, id);
    return row ? [{ id, row, monday: mondayOf(calendar.dayAt(row.at)) }] : [];
  });
  await draft.getAll<unknown>(added.flatMap(({ id, monday }) => [rowsPart(id, monday), weeksPart(id)]));
  for (const { id, row, monday } of added) await addRows(draft, id, monday, [row]);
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
  await addRows(draft, playerId, mondayOf(calendar.dayAt(row.at)), [{ ...row, review }]);
}

/** Gives another class a pupil's own part of each of their rounds. `pause` is awaited after each. */
export async function copyProgress(
  records: GroupRecords,
  playerId: string,
  fromId: string,
  toId: string,
  pause: () => Promise<void>,
): Promise<void> {
  for (const { week: monday } of await (await records.open(fromId)).get(weeksPart(playerId))) {
    // A draft holds all that it has read, so each week has its own.
    const [from, rows] = [await records.open(fromId), [] as Row[]];
    for (const each of await from.get(rowsPart(playerId, monday))) {
      const round = await from.get(roundPart(each.replayId));
      rows.push({ ...each, review: each.review ?? (round && reviewOf(each.game, round, playerId)) });
      await pause();
    }
    await records.change(
      toId,
      asMember(playerId, "view", async (to) => accept(await addRows(to, playerId, monday, rows))),
    );
  }
}

export async function dropWeeks(draft: GroupDraft, playerId: string, upTo = Infinity): Promise<void> {
  const weeks = await draft.get(weeksPart(playerId));
  const old = weeks.filter((each) => each.week <= upTo);
  for (const each of old) draft.delete(rowsPart(playerId, each.week));
  if (old.length === 0) return;
  if (old.length === weeks.length) draft.delete(weeksPart(playerId));
  else draft.put(weeksPart(playerId), weeks.slice(old.length));
}

export async function forgetOldWeeks(draft: GroupDraft, today: number): Promise<void> {
  const ids = [...draft.countedIds];
  await draft.getAll(ids.map(weeksPart));
  for (const id of ids) await dropWeeks(draft, id, today - 7 * WEEKS_KEPT);
}

async function rowsOf(draft: GroupDraft, playerId: string): Promise<Row[]> {
  const weeks = await draft.get(weeksPart(playerId));
  return (await draft.getAll(weeks.map((each) => rowsPart(playerId, each.week)))).flat();
}

/** Newest first. */
export async function roundsPlayedBy(draft: GroupDraft, { playerId }: Member): Promise<PupilRound[]> {
  // Homework may have been renamed since.
  const { list } = await draft.get(CHALLENGES);
  return (await rowsOf(draft, playerId))
    .map(({ review, ...row }) => {
      const { metAim, challengeId: id, ...round } = row;
      const homework = list.find((each) => challengeId(draft.id, each) === id)?.title ?? row.homework;
      return { ...round, homework, accuracy: countedAccuracy(row), habit: assess([row]).habit };
    })
    .sort((a, b) => b.at - a.at);
}

export async function reviewFor(
  draft: GroupDraft,
  { playerId }: Member,
  replayId: string,
): Promise<AnyGame["replay"] | undefined> {
  const round = await draft.get(roundPart(replayId));
  if (round?.origin) return reviewOf(round.origin.game, round, playerId);
  return (await rowsOf(draft, playerId)).find((each) => each.replayId === replayId)?.review;
}
