import type { Progress, PupilProgress, PupilRound } from "@numberhall/protocol";
import { titleOf } from "../group.ts";

export type Homework = Progress["homework"][number] & {
  played: number;
  score: number;
  state: "done" | "begun" | "waiting" | "missed";
};

/** The homework that was set for a pupil, oldest first, with how far they got. */
export function homeworkOf(progress: Progress, pupil: PupilProgress): Homework[] {
  return progress.homework.flatMap((set, index): Homework | [] => {
    const own = pupil.homework[index];
    if (!own) return [];
    const unfinished = own.played > 0 ? "begun" : set.open ? "waiting" : "missed";
    return { ...set, ...own, state: own.played === set.rounds ? "done" : unfinished };
  });
}

export function roundTitle(round: PupilRound): string {
  return round.homework ?? titleOf(round);
}
