// How each pupil is doing, from their weeks and their homework.
import type { Progress, PupilProgress } from "@numberhall/protocol";
import { combined, mondayOf, needsHelp, wholeAccuracy } from "@numberhall/rules";
import { challengeId, CHALLENGES, challengesFor, isOpen, isSetFor, marksIn } from "./challenges.ts";
import type { GroupDraft, Member } from "./group.ts";
import { standingsPart, topicsView } from "./topics.ts";
import { byWeek, roundsByTopic, weeksPart } from "./weeks.ts";

const RECENT_WEEKS = 2;

export async function progressOf(
  draft: GroupDraft,
  viewer: Member,
  pupils: readonly Member[],
  today: number,
): Promise<Progress> {
  await draft.get(CHALLENGES);
  const homework = challengesFor(draft, viewer).filter(
    (each) => !each.playerIds || pupils.some(({ playerId }) => isSetFor(each, playerId)),
  );
  const marks = await marksIn(draft, homework);
  const assessments = await draft.getAll(pupils.map(({ playerId }) => weeksPart(playerId)));
  const standings = await draft.getAll(pupils.map(({ playerId }) => standingsPart(playerId)));
  const teaches = draft.policyFor(viewer).may.includes("teach");
  const rows = pupils.map((pupil, index): PupilProgress => {
    const [{ playerId, joinedAt }, weeks] = [pupil, byWeek(assessments[index] ?? [])];
    const lately = combined(
      weeks.filter(({ graded, unfinished }) => graded + unfinished > 0).slice(-RECENT_WEEKS),
    );
    const topics = topicsView(standings[index] ?? {}, roundsByTopic(weeks), teaches);
    return {
      playerId,
      name: draft.nameOf(pupil),
      weeks: weeks.map((each) => {
        const { week, rounds, graded, unfinished, habit } = each;
        return { week, rounds, graded, unfinished, accuracy: wholeAccuracy(each), habit };
      }),
      recent: wholeAccuracy(lately),
      habit: lately.habit,
      unfinished: lately.unfinished,
      chances: lately.chances,
      needsHelp: needsHelp(lately) || Object.values(topics).some(({ state }) => state === "needs-help"),
      topics,
      homework: homework.map((each, place) =>
        each.closesAt <= joinedAt || !isSetFor(each, playerId) ? null : (marks[place]?.(playerId) ?? null),
      ),
    };
  });
  // Those who have not played yet come after those who struggle, and before those who do well.
  const bandOf = (pupil: PupilProgress): number => (pupil.needsHelp ? 0 : pupil.recent === undefined ? 1 : 2);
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

/** A pupil gets only their own. */
export function progressFor(draft: GroupDraft, viewer: Member, today: number): Promise<Progress> {
  const isPupil = (member: Member): boolean => draft.policyFor(member).schoolRole === "pupil";
  const teaches = draft.policyFor(viewer).may.includes("teach");
  return progressOf(draft, viewer, teaches ? draft.group.members.filter(isPupil) : [viewer], today);
}
