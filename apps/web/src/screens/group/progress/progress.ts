import {
  shownName,
  type Group,
  type Mark,
  type Progress,
  type PupilProgress,
  type PupilRound,
} from "@numberhall/protocol";
import { TOPICS, topicTitle } from "@numberhall/rules";
import { sentences, t } from "../../../app/text.ts";
import { habitText } from "../../../games/coaching.ts";
import { GAMES } from "../../../games/registry.ts";
import { memberIn, titleOf } from "../group.ts";

const FEWEST_WEEKS = 8;

export type Homework = Progress["homework"][number] & Mark;

/** A class of an earlier release can have two pupils of one name, who are numbered as on its other pages. */
export function withNamesakes(group: Group, progress: Progress): Progress {
  const pupils = progress.pupils.map((pupil) => {
    const { tag } = memberIn(group, pupil.playerId);
    return { ...pupil, name: shownName({ name: pupil.name, tag }) };
  });
  return { ...progress, pupils };
}

/** The homework that was set for a pupil, oldest first, with how far they got. */
export function homeworkOf(progress: Progress, pupil: PupilProgress): Homework[] {
  return progress.homework.flatMap((set, index): Homework | [] => {
    const own = pupil.homework[index];
    return own ? { ...set, ...own } : [];
  });
}

/** The Mondays that every pupil's chart covers. */
export function spanOf({ week, pupils }: Progress): number[] {
  const first = Math.min(week - 7 * (FEWEST_WEEKS - 1), ...pupils.map(({ weeks }) => weeks[0]?.week ?? week));
  return Array.from({ length: (week - first) / 7 + 1 }, (_, index) => first + 7 * index);
}

export function endingText({ game, outcome, incomplete, moves }: PupilRound): string {
  if (incomplete && moves === 0) return t("page.progress.notPlayed");
  if (incomplete === "abandoned" || incomplete === "unplayed") return t("page.progress.notFinished");
  return t("page.progress.outcome", { outcome, graded: !!GAMES[game].graded });
}

/** Why a pupil is said to need help. */
export function concernText({
  needsHelp,
  unfinished,
  chances,
  habit,
  recent,
  topics,
}: PupilProgress): string {
  if (!needsHelp) return recent === undefined ? t("page.progress.notYet") : "";
  const hard = TOPICS.filter((topic) => topics[topic]?.state === "needs-help");
  return sentences(
    hard.length > 0 && t("page.topics.hard", { topics: hard.map((topic) => t(topicTitle(topic))) }),
    unfinished > 0 && t("page.progress.unfinished", { unfinished, rounds: chances }),
    habit && habitText(habit),
  );
}

export function roundTitle(round: PupilRound): string {
  return round.practice ? t("page.practise.round") : (round.homework ?? titleOf(round));
}
