// How a class's pupils are doing, week by week.

import type { Progress, PupilProgress, PupilRound, PupilWeek } from "@numberhall/protocol";
import { mondayOf, totalsOf } from "@numberhall/rules";
import { challengeId, challengesOf, isOpen } from "./challenges.ts";
import type { GroupDraft } from "./records.ts";
import { isPupilIn, type Member } from "./state.ts";

const ROUNDS_A_WEEK = 100;
const WEEKS_KEPT = 57;
const RECENT_WEEKS = 2;
/** A guess a quarter of the way along what is left scores this, so a pupil below it is not yet halving. */
const HELP_BELOW = 75;

function weekOf(week: number, rounds: readonly PupilRound[]): PupilWeek {
  const graded = rounds
    .flatMap(({ accuracy, habit }) => (accuracy === undefined ? [] : [{ accuracy, habit }]))
    .sort((a, b) => a.accuracy - b.accuracy);
  const sum = graded.reduce((total, { accuracy }) => total + accuracy, 0);
  return {
    week,
    rounds: rounds.length,
    graded: graded.length,
    accuracy: graded.length > 0 ? sum / graded.length : undefined,
    habit: graded.find(({ habit }) => habit)?.habit,
  };
}

export async function addToProgress(
  draft: GroupDraft,
  day: number,
  played: readonly { key: string; round: PupilRound }[],
): Promise<void> {
  const week = mondayOf(day);
  const lists = await draft.getAll(played.map(({ key }) => `past:week:${key}:${week}` as const));
  const summaries = await draft.getAll(played.map(({ key }) => `weeks:${key}` as const));
  played.forEach(({ key, round }, index) => {
    const before = lists[index] ?? [];
    const isNew =
      before.length < ROUNDS_A_WEEK && !before.some(({ replayId }) => replayId === round.replayId);
    const rounds = isNew ? [...before, round] : before;
    const others = (summaries[index] ?? []).filter((other) => other.week !== week);

    draft.put(`past:week:${key}:${week}`, rounds);
    draft.put(
      `weeks:${key}`,
      [...others, weekOf(week, rounds)].sort((a, b) => a.week - b.week),
    );
  });
}

export async function forgetOldWeeks(draft: GroupDraft, today: number): Promise<void> {
  const pupils = draft.group.members.filter((each) => isPupilIn(draft.group, each));
  const summaries = await draft.getAll(pupils.map(({ key }) => `weeks:${key}` as const));
  pupils.forEach(({ key }, index) => {
    const weeks = summaries[index] ?? [];
    const old = weeks.filter(({ week }) => week <= today - 7 * WEEKS_KEPT);
    for (const { week } of old) draft.put(`past:week:${key}:${week}`, undefined);
    if (old.length > 0) draft.put(`weeks:${key}`, weeks.slice(old.length));
  });
}

function meanAccuracy(recent: readonly PupilWeek[]): number | undefined {
  const count = recent.reduce((sum, { graded }) => sum + graded, 0);
  const total = recent.reduce((sum, { graded, accuracy = 0 }) => sum + graded * accuracy, 0);
  return count > 0 ? Math.round(total / count) : undefined;
}

export async function progressFor(draft: GroupDraft, viewer: Member, today: number): Promise<Progress> {
  const pupils = viewer.owner ? draft.group.members.filter((each) => isPupilIn(draft.group, each)) : [viewer];
  const homework = await challengesOf(draft);
  const tries = await draft.getAll(homework.map(({ number }) => `tries:${number}` as const));
  const summaries = await draft.getAll(pupils.map(({ key }) => `weeks:${key}` as const));
  const rows = pupils.map(({ key, playerId, name, joinedAt }, index): PupilProgress => {
    const weeks = summaries[index] ?? [];
    const lately = weeks.filter(({ graded }) => graded > 0).slice(-RECENT_WEEKS);
    const recent = meanAccuracy(lately);
    return {
      playerId,
      name,
      weeks: weeks.map((each) => ({ ...each, accuracy: each.accuracy && Math.round(each.accuracy) })),
      recent,
      habit: lately.toSorted((a, b) => (a.accuracy ?? 0) - (b.accuracy ?? 0))[0]?.habit,
      needsHelp: recent !== undefined && recent < HELP_BELOW,
      homework: homework.map(({ closesAt }, place) => {
        const own = tries[place]?.[key];
        return closesAt <= joinedAt
          ? null
          : { played: own?.rounds.length ?? 0, score: own ? totalsOf(own).score : 0 };
      }),
    };
  });
  // Those who have not played yet come after those who struggle, and before those who do well.
  const rankOf = ({ recent }: PupilProgress): number => recent ?? HELP_BELOW - 0.5;
  return {
    week: mondayOf(today),
    homework: homework.map((each) => ({
      id: challengeId(draft.id, each),
      title: each.title,
      closesAt: each.closesAt,
      open: isOpen(each),
      rounds: each.rounds.length,
    })),
    pupils: rows.sort((a, b) => rankOf(a) - rankOf(b)),
  };
}

export async function roundsPlayedBy(draft: GroupDraft, { key }: Member): Promise<PupilRound[]> {
  const weeks = (await draft.get(`weeks:${key}`)) ?? [];
  const lists = await draft.getAll(weeks.map(({ week }) => `past:week:${key}:${week}` as const));
  return lists.flatMap((list) => list ?? []).sort((a, b) => b.at - a.at);
}
