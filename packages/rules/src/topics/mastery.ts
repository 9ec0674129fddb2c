// What a pupil's rounds in one topic say: their level, and whether they are secure or need help.

import { TOPIC_LEVELS, type LineAnswer, type Topic, type TopicState } from "../core/topics.ts";
import { gameNamed } from "../games/registry.ts";
import { assess, needsHelp, wholeAccuracy, type Assessed } from "../ranking/assessment.ts";
import { DAY_MS } from "../ranking/period.ts";
import { exerciseAt } from "./exercises.ts";
import { findingIn, raisesSuspicion, type Finding } from "./findings.ts";
import { HOMEWORK_ROUNDS, MISCONCEPTIONS, type MisconceptionId } from "./misconceptions.ts";

/** A pupil moves up from `up`, and down under `down`. Their score at a level is the mean of their latest `rounds` there. */
const MOVES = { up: 85, down: 60, rounds: 3 };
/** A level that was too hard is tried again only after this many other rounds, so that nobody flips between two. */
const WAIT_ROUNDS = 2;
/** A round moves a pupil only if they answered this share of its questions. */
const LEAST_ANSWERED = 3 / 4;
/** A state is judged on the latest rounds, and needs so many. */
const JUDGED = { latest: 5, least: 3 };
/** How many rounds are kept for the level, and how many for misconceptions. */
const KEPT = 8;
/** About a term. A round that is older than this says nothing about today. */
const FADES_MS = 120 * DAY_MS;

export interface TopicRound extends Omit<Assessed, "habit"> {
  readonly id: string;
  readonly at: number;
  /** An earlier round whose moves have been forgotten has none. */
  readonly level?: number;
  /** They reached its end, but missed or skipped some of it. */
  readonly isPartial?: true;
  readonly answers?: readonly LineAnswer[];
}

/** All that is kept of one pupil in one topic. */
export interface TopicRecord {
  readonly level: number;
  /** Oldest first, and only those that still say something. */
  readonly rounds: readonly TopicRound[];
}

export const NEW_TO_TOPIC: TopicRecord = { level: 1, rounds: [] };

export interface TopicStanding extends Partial<Finding> {
  /** The level at which `topic/auto` is dealt to them next. */
  readonly level: number;
  readonly state: TopicState;
  /** If there is too little recent evidence, `state` is `practising` and says nothing. */
  readonly enough: boolean;
  /** The mean of their latest rounds, at whatever level. */
  readonly accuracy?: number;
  /** When they last played a round that says something. */
  readonly lastAt?: number;
  /** They have finished no round of the game that sets levels, so `level` is only where they would begin. */
  readonly isUnmeasured?: true;
}

/** `credit` is the finish's, which is under its accuracy if the pupil had no part in some of the round. */
export function topicRound(
  played: Omit<TopicRound, "isPartial" | "answers">,
  credit = Infinity,
  asked: readonly (LineAnswer | null)[] = [],
): TopicRound {
  const answers = asked.filter((answer) => answer !== null);
  const isPartial = credit < (played.accuracy ?? 0) || answers.length < asked.length * LEAST_ANSWERED;
  return { ...played, ...(isPartial && { isPartial }), ...(answers.length > 0 && { answers }) };
}

type Finished = TopicRound & { readonly level: number; readonly accuracy: number };

function isFinished(round: TopicRound): round is Finished {
  const { level, accuracy, incomplete, isPartial, restsOnOthers } = round;
  return level !== undefined && accuracy !== undefined && !incomplete && !isPartial && !restsOnOthers;
}

/** The finished rounds of the game that `topic/auto` plays. Other games' accuracies are on other scales. */
function measuresIn(topic: Topic, rounds: readonly TopicRound[]): Finished[] {
  const { game } = exerciseAt({ topic, level: 1 });
  return rounds.filter(isFinished).filter((round) => round.game === game);
}

/** Halfway from where a pupil needs help to full marks. It is inside the band that `auto` keeps a pupil in. */
function isSecure(rounds: readonly TopicRound[]): boolean {
  const assessment = assess(rounds);
  return (wholeAccuracy(assessment) ?? 0) >= ((assessment.helpBelow ?? 0) + 100) / 2;
}

function scoreAt(level: number, measures: readonly Finished[]): number | undefined {
  return wholeAccuracy(assess(measures.filter((round) => round.level === level).slice(-MOVES.rounds)));
}

function mayTry(level: number, measures: readonly Finished[]): boolean {
  const since = measures.length - 1 - measures.findLastIndex((round) => round.level === level);
  return level <= TOPIC_LEVELS && ((scoreAt(level, measures) ?? 100) >= MOVES.down || since >= WAIT_ROUNDS);
}

/** `rounds` ends in the one that has just been played. */
function levelAfter(topic: Topic, { level: before, rounds }: TopicRecord, round: TopicRound): number {
  if (!isFinished(round)) return before;
  const measures = measuresIn(topic, rounds);
  if (measures.length === 0) return isSecure([round]) ? Math.max(before, round.level) : before;
  if (measures.at(-1) !== round) return before;
  // A pupil begins where they are first measured, or one weak round in a lesson would send them to level 1.
  const level = measures.length === 1 ? Math.max(before, round.level) : before;
  const score = scoreAt(round.level, measures) ?? 0;
  if (score >= MOVES.up && mayTry(round.level + 1, measures)) return Math.max(level, round.level + 1);
  if (score >= MOVES.down) return Math.max(level, round.level);
  // The level below may have no question that could confirm a misconception.
  const isWatched = measures.at(-2)?.level !== round.level && raisesSuspicion(topic, round.answers ?? []);
  const hasRecovered = round.accuracy >= MOVES.down;
  return round.level > level || isWatched || hasRecovered ? level : Math.max(1, level - 1);
}

function judgedIn(rounds: readonly TopicRound[]): TopicRound[] {
  const saysSomething = (round: TopicRound): boolean => {
    // A round that could not have spoken for a pupil must not speak against them.
    if (round.restsOnOthers ?? !gameNamed(round.game).grading) return false;
    const { graded, unfinished, aims } = assess([round]);
    return graded + unfinished + aims > 0;
  };
  return rounds.filter(saysSomething).slice(-JUDGED.latest);
}

function answeredIn(rounds: readonly TopicRound[]): TopicRound[] {
  return rounds.filter(({ answers }) => answers?.length).slice(-KEPT);
}

/** Each round once and oldest first, without those that nothing reads any more. */
function kept(topic: Topic, all: readonly TopicRound[]): TopicRound[] {
  const since = Math.max(...all.map(({ at }) => at)) - FADES_MS;
  const rounds = all
    .filter(({ id, at }, index) => at > since && all.findIndex((other) => other.id === id) === index)
    .sort((a, b) => a.at - b.at);
  const read = new Set([
    ...judgedIn(rounds),
    ...answeredIn(rounds),
    ...measuresIn(topic, rounds).slice(-KEPT),
  ]);
  return rounds.filter((round) => read.has(round));
}

/** A round that it has had before changes nothing. One that arrives after a later one is evidence, and moves nobody. */
export function withTopicRound(topic: Topic, record: TopicRecord, round: TopicRound): TopicRecord {
  const rounds = kept(topic, [...record.rounds, round]);
  if (record.rounds.some(({ id }) => id === round.id) || !rounds.includes(round)) return record;
  return { level: levelAfter(topic, { ...record, rounds }, round), rounds };
}

/** For a pupil whom two classes have had. Their level is the one from the later round. */
export function joinedRecords(topic: Topic, one: TopicRecord, other: TopicRecord): TopicRecord {
  const movedAt = ({ rounds }: TopicRecord): number => measuresIn(topic, rounds).at(-1)?.at ?? 0;
  const [later] = [one, other].sort((a, b) => movedAt(b) - movedAt(a) || b.level - a.level);
  return { level: (later ?? one).level, rounds: kept(topic, [...one.rounds, ...other.rounds]) };
}

export function standingIn(topic: Topic, { level, rounds }: TopicRecord): TopicStanding {
  const judged = judgedIn(rounds);
  const assessment = assess(judged);
  const finding = findingIn(
    topic,
    answeredIn(rounds).map(({ answers = [] }) => answers),
  );
  const enough = judged.length >= JUDGED.least || finding !== undefined;
  // A pupil who finds a level too hard is moved down and then scores well enough, unless there is no easier level.
  const isStuck = level === 1 && (scoreAt(1, measuresIn(topic, judged)) ?? 100) < MOVES.down;
  const finished = judged.filter(isFinished);
  let state: TopicState = "practising";
  if (enough && (finding || isStuck || needsHelp(assessment))) state = "needs-help";
  else if (finished.length >= JUDGED.least && isSecure(judged)) state = "secure";
  const [accuracy, lastAt] = [wholeAccuracy(assessment), rounds.at(-1)?.at];
  const isUnmeasured = measuresIn(topic, rounds).length === 0;
  return { level, state, enough, accuracy, lastAt, ...(isUnmeasured && { isUnmeasured }), ...finding };
}

/** A topic that has been left for a term keeps its level, and says no more than that. */
export function standingAt(standing: TopicStanding, now: number): TopicStanding {
  const { level, lastAt } = standing;
  return now - (lastAt ?? now) < FADES_MS ? standing : { level, state: "practising", enough: false, lastAt };
}

/** The exercises to set for a finding. Without a misconception they suit any number of pupils, each at their own level. */
export function homeworkFor(
  topic: Topic,
  { level = 1, misconception }: { level?: number; misconception?: MisconceptionId } = {},
): string[] {
  if (misconception) return MISCONCEPTIONS[misconception].homework(level);
  return Array.from({ length: HOMEWORK_ROUNDS }, () => `${topic}/auto`);
}
