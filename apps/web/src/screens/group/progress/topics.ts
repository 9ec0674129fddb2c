// What is said of a pupil in a topic. The grid, the spreadsheet and the printed page all take it from here.

import type { PupilProgress } from "@numberhall/protocol";
import { levelTitle, MISCONCEPTIONS, type Topic } from "@numberhall/rules";
import { t } from "../../../app/text.ts";

/** `unsure` has too little evidence, and `mixup` needs help with a misconception. */
export const VERDICTS = ["secure", "practising", "help", "mixup", "unsure", "none"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface TopicCell {
  verdict: Verdict;
  /** The verdict in a teacher's words. */
  state: string;
  rounds: number;
  level?: number;
  /** What that level is about. */
  subject?: string;
  accuracy?: number;
  misconception?: string;
}

export function verdictOf({ topics }: Pick<PupilProgress, "topics">, topic: Topic): Verdict {
  const entry = topics[topic];
  if (!entry) return "none";
  if (!entry.enough) return "unsure";
  if (entry.state !== "needs-help") return entry.state;
  return entry.misconception ? "mixup" : "help";
}

export function cellOf(pupil: PupilProgress, topic: Topic): TopicCell {
  const verdict = verdictOf(pupil, topic);
  const { level, rounds = 0, accuracy, misconception } = pupil.topics[topic] ?? {};
  return {
    verdict,
    state: t("page.topics.state", { verdict }),
    rounds,
    level,
    subject: level === undefined ? undefined : t(levelTitle({ topic, level })),
    accuracy,
    misconception: misconception && t(MISCONCEPTIONS[misconception].title),
  };
}

export function byName(pupils: readonly PupilProgress[]): PupilProgress[] {
  return [...pupils].sort((a, b) => a.name.localeCompare(b.name));
}
