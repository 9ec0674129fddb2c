// What a class's progress asks of its teacher, and the homework that answers each finding.

import { GROUP_LIMITS, type GroupChallenge, type Progress, type PupilProgress } from "@numberhall/protocol";
import {
  exerciseAt,
  exerciseNamed,
  homeworkFor,
  TOPIC_LEVELS,
  TOPICS,
  type MisconceptionId,
  type Topic,
} from "@numberhall/rules";
import { verdictOf } from "./topics.ts";

/** The most pressing first, with how many of each are shown before the teacher asks for more. */
const SHOWN = { mixup: 2, help: 2, secure: 1, unsure: 1 };
const KINDS = Object.keys(SHOWN) as Kind[];
/** Missing evidence is a finding once this share of the class has played the topic. One pupil's practice is not enough. */
const TAUGHT_FROM = 0.5;

type Kind = keyof typeof SHOWN;

/** A pupil is in at most one finding for each topic. */
export interface ClassFinding {
  id: string;
  kind: Kind;
  topic: Topic;
  misconception?: MisconceptionId;
  pupils: PupilProgress[];
}

function kindOf(pupil: PupilProgress, topic: Topic, isTaught: boolean): Kind | undefined {
  const verdict = verdictOf(pupil, topic);
  if (verdict === "none" || verdict === "unsure") return isTaught ? "unsure" : undefined;
  const isAtEnd = verdict === "secure" && pupil.topics[topic]?.level === TOPIC_LEVELS;
  return verdict === "practising" || isAtEnd ? undefined : verdict;
}

export function findingsOf(pupils: readonly PupilProgress[]): ClassFinding[] {
  const found = new Map<string, ClassFinding>();
  for (const topic of TOPICS) {
    const isTaught = pupils.filter(({ topics }) => topics[topic]).length >= TAUGHT_FROM * pupils.length;
    for (const pupil of pupils) {
      const kind = kindOf(pupil, topic, isTaught);
      if (!kind) continue;
      const misconception = pupil.topics[topic]?.misconception;
      const id = `${topic} ${misconception ?? kind}`;
      const finding = found.get(id) ?? { id, kind, topic, misconception, pupils: [] };
      found.set(id, finding);
      finding.pupils.push(pupil);
    }
  }
  return [...found.values()].sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.pupils.length - a.pupils.length,
  );
}

/** The largest few of each kind. */
export function foremost(findings: readonly ClassFinding[]): ClassFinding[] {
  return KINDS.flatMap((kind) => findings.filter((each) => each.kind === kind).slice(0, SHOWN[kind]));
}

function roundsFor({ kind, topic, misconception }: ClassFinding, pupil: PupilProgress): string[] {
  const level = pupil.topics[topic]?.level ?? 1;
  const rounds = homeworkFor(topic, { level, misconception });
  // One round is a level up, between two at their own.
  return rounds.map((name, index) =>
    kind === "secure" && index === 1 ? exerciseAt({ topic, level: level + 1 }).name : name,
  );
}

export interface Action {
  /** The open homework that already answers the finding for some of its pupils. */
  set: GroupChallenge[];
  /** What is left to set. Pupils whose levels call for different rounds get a homework each. */
  wanted: { rounds: string[]; playerIds: string[] }[];
  /** Whether removing all of `set` would touch nobody else's homework, and nobody's work. */
  mayUndo: boolean;
}

/** It is read from the homework itself, so it holds after a reload and for a colleague too. */
export function actionFor(
  finding: ClassFinding,
  challenges: readonly GroupChallenge[],
  { homework }: Pick<Progress, "homework">,
): Action {
  const { kind, topic, pupils } = finding;
  // The whole class's homework brings evidence, but is no answer to any other finding.
  const inTopic = challenges.filter(
    ({ open, rounds, playerIds }) =>
      open &&
      (playerIds || kind === "unsure") &&
      rounds.every((name) => exerciseNamed(name)?.topic === topic),
  );
  const awaits = (pupil: PupilProgress, { id, playerIds }: GroupChallenge): boolean => {
    const mark = pupil.homework[homework.findIndex((each) => each.id === id)];
    // Homework is played once, so one whose rounds are used up can change nothing more.
    const isUsedUp = !!mark && mark.played === homework.find((each) => each.id === id)?.rounds;
    return (playerIds?.includes(pupil.playerId) ?? true) && !isUsedUp;
  };
  const set = inTopic.filter((challenge) => pupils.some((pupil) => awaits(pupil, challenge)));
  const wanted: Action["wanted"] = [];
  for (const pupil of pupils.filter((each) => !set.some((challenge) => awaits(each, challenge)))) {
    const rounds = roundsFor(finding, pupil);
    const same = wanted.find(
      (each) => each.rounds.join() === rounds.join() && each.playerIds.length < GROUP_LIMITS.chosenPupils,
    );
    if (same) same.playerIds.push(pupil.playerId);
    else wanted.push({ rounds, playerIds: [pupil.playerId] });
  }
  const isOnlyTheirs = ({ playerIds, done, begun }: GroupChallenge): boolean =>
    done + begun === 0 && !!playerIds?.every((id) => pupils.some(({ playerId }) => playerId === id));
  return { set, wanted, mayUndo: set.length > 0 && set.every(isOnlyTheirs) };
}
