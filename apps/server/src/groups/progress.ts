// Each pupil's rounds, week by week, and how they are doing.

import type { Progress, PupilProgress, PupilRound } from "@numberhall/protocol";
import {
  accept,
  figureNames,
  GAME_NAMES,
  gameNamed,
  mondayOf,
  totalsOf,
  type AnyGame,
  type Finish,
} from "@numberhall/rules";
import { z } from "zod";
import { reviewOf } from "../rooms/domain/report.ts";
import { part, type Part, type RecordDraft } from "../store/records.ts";
import { addToTry, challengeId, CHALLENGES, isOpen, triesPart } from "./challenges.ts";
import { asMember, type GroupDraft, type GroupRecords, type Member } from "./group.ts";
import { keepRound, roundPart, type GroupRound } from "./history.ts";

const ROUNDS_A_WEEK = 100;
const WEEKS_KEPT = 57;
const RECENT_WEEKS = 2;

const number = z.number();

const week = z.object({
  week: number,
  rounds: number,
  graded: number,
  accuracy: number.optional(),
  /** The accuracy under which the games of those rounds say that a pupil needs help. */
  helpBelow: number.optional(),
  habit: z.string().optional(),
});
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
type Row = PupilRound & { readonly review?: AnyGame["replay"] };

/** Oldest first. */
function weeksPart(playerId: string): Part<Week[]> {
  return part(`weeks:${playerId}`, z.array(week).default([]));
}

function rowsPart(playerId: string, monday: number): Part<Row[]> {
  return part(`past:week:${playerId}:${monday}`, z.array(row).default([]));
}

function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;
}

function weekOf(monday: number, rows: readonly Row[]): Week {
  const graded = rows
    .flatMap(({ accuracy, habit, game }) => (accuracy === undefined ? [] : [{ accuracy, habit, game }]))
    .sort((a, b) => a.accuracy - b.accuracy);
  return {
    week: monday,
    rounds: rows.length,
    graded: graded.length,
    accuracy: mean(graded.map(({ accuracy }) => accuracy)),
    helpBelow: mean(graded.map(({ game }) => gameNamed(game).grading?.helpBelow ?? 0)),
    habit: graded.find(({ habit }) => habit)?.habit,
  };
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
}

/** Empty if the player has no finish in the round. */
function rowsIn({ id: replayId, at, origin, players }: GroupRound, playerId: string): Row[] {
  const { game, lesson, challenge } = origin;
  const finish = players.find((each) => each.playerId === playerId && !each.erased);
  if (!finish?.outcome) return [];
  const { outcome, moves = 0, accuracy, habit } = finish;
  const figures = Object.fromEntries(figureNames([game]).map((name) => [name, finish[name]]));
  return [
    { replayId, at, game, lesson, homework: challenge?.title, outcome, moves, accuracy, habit, ...figures },
  ];
}

/** Each step has no effect the second time, so a round counts once even after a restore. */
export async function addRound(draft: GroupDraft, round: GroupRound, day: number): Promise<void> {
  await keepRound(draft, round);
  const [{ challenge }, counted, monday] = [round.origin, draft.countedIds, mondayOf(day)];
  const players = round.players.filter(
    ({ playerId, erased }) => !erased && counted.has(draft.keptAs(playerId)),
  );
  for (const finish of players)
    if (challenge && finish.outcome)
      await addToTry(draft, draft.keptAs(finish.playerId), challenge.id, challenge.round, finish as Finish);
  const pupilIds = players
    .map(({ playerId }) => playerId)
    .filter((id) => draft.policyFor(draft.member(id) ?? {}).schoolRole === "pupil");
  await draft.getAll<unknown>(pupilIds.flatMap((id) => [rowsPart(id, monday), weeksPart(id)]));
  for (const id of pupilIds) await addRows(draft, id, monday, rowsIn(round, id));
}

/** For a round that the pupil played in a class that they have since been moved from. */
export async function addMovedRound(
  draft: GroupDraft,
  playerId: string,
  round: GroupRound,
  day: number,
): Promise<void> {
  if (!draft.member(playerId)) return;
  const rows = rowsIn(round, playerId).map((each) => ({
    ...each,
    review: reviewOf(each.game, round, playerId),
  }));
  await addRows(draft, playerId, mondayOf(day), rows);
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

/** The mean over these weeks' graded rounds. */
function meanOf(weeks: readonly Week[], figure: "accuracy" | "helpBelow"): number | undefined {
  const count = weeks.reduce((sum, { graded }) => sum + graded, 0);
  const total = weeks.reduce((sum, each) => sum + each.graded * (each[figure] ?? 0), 0);
  return count > 0 ? Math.round(total / count) : undefined;
}

export async function progressFor(draft: GroupDraft, viewer: Member, today: number): Promise<Progress> {
  const pupils = draft.policyFor(viewer).may.includes("teach")
    ? draft.group.members.filter((each) => draft.policyFor(each).schoolRole === "pupil")
    : [viewer];
  const { list: homework } = await draft.get(CHALLENGES);
  const tries = await draft.getAll(homework.map(triesPart));
  const summaries = await draft.getAll(pupils.map(({ playerId }) => weeksPart(playerId)));
  const rows = pupils.map((pupil, index): PupilProgress => {
    const [{ playerId, joinedAt }, weeks = []] = [pupil, summaries[index]];
    const lately = weeks.filter(({ graded }) => graded > 0).slice(-RECENT_WEEKS);
    const recent = meanOf(lately, "accuracy");
    return {
      playerId,
      name: draft.nameOf(pupil),
      weeks: weeks.map(({ helpBelow, ...each }) => ({
        ...each,
        accuracy: each.accuracy && Math.round(each.accuracy),
      })),
      recent,
      habit: lately.toSorted((a, b) => (a.accuracy ?? 0) - (b.accuracy ?? 0))[0]?.habit,
      needsHelp: recent !== undefined && recent < (meanOf(lately, "helpBelow") ?? 0),
      homework: homework.map(({ closesAt }, place) => {
        const own = tries[place]?.[playerId];
        return closesAt <= joinedAt
          ? null
          : { played: own?.rounds.length ?? 0, score: own ? totalsOf(own).score : 0 };
      }),
    };
  });
  // Those who have not played yet come after those who struggle, and before those who do well.
  const bandOf = ({ needsHelp, recent }: PupilProgress): number =>
    needsHelp ? 0 : recent === undefined ? 1 : 2;
  return {
    week: mondayOf(today),
    homework: homework.map((each) => ({
      id: challengeId(draft.id, each),
      title: each.title,
      closesAt: each.closesAt,
      open: isOpen(each),
      rounds: each.rounds.length,
    })),
    pupils: rows.sort((a, b) => bandOf(a) - bandOf(b) || (a.recent ?? 0) - (b.recent ?? 0)),
  };
}

async function rowsOf(draft: GroupDraft, playerId: string): Promise<Row[]> {
  const weeks = await draft.get(weeksPart(playerId));
  return (await draft.getAll(weeks.map((each) => rowsPart(playerId, each.week)))).flat();
}

/** Newest first. */
export async function roundsPlayedBy(draft: GroupDraft, { playerId }: Member): Promise<PupilRound[]> {
  return (await rowsOf(draft, playerId)).map(({ review, ...round }) => round).sort((a, b) => b.at - a.at);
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
