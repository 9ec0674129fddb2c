// Whether a pupil's answers are evidence enough to name a misconception.

import type { LineAnswer, Topic } from "../core/topics.ts";
import {
  MISCONCEPTION_IDS,
  MISCONCEPTIONS,
  type LineQuestion,
  type MisconceptionId,
} from "./misconceptions.ts";

/** As shares of the line. A prediction must be `APART` from the truth, so that what is near it is far from the truth. */
const NEAR = 0.08;
const APART = 0.2;
const LEAST = { answers: 3, rounds: 2, meant: 2 / 3 };
/** Only the latest rounds that hold this many of a rule's questions are read, so that a finding clears. */
const QUESTIONS_READ = 8;

export interface Finding {
  readonly misconception: MisconceptionId;
  /** The answers that show it, oldest first. */
  readonly evidence: readonly LineAnswer[];
}

type Round = readonly LineAnswer[];

function shareBetween({ min, max }: LineQuestion, one: number, other: number): number {
  return Math.round((1e9 * Math.abs(one - other)) / (max - min)) / 1e9;
}

function isNear(answer: LineAnswer, place: number | undefined): boolean {
  return place !== undefined && shareBetween(answer, answer.value, place) <= NEAR;
}

/** A rule that points off the line predicts no marker. */
export function predicted(id: MisconceptionId, question: LineQuestion): number | undefined {
  const value = MISCONCEPTIONS[id].predict(question);
  return value !== undefined && value >= question.min && value <= question.max ? value : undefined;
}

export function canShow(id: MisconceptionId, question: LineQuestion): boolean {
  return shareBetween(question, question.truth, predicted(id, question) ?? question.truth) >= APART;
}

function shows(id: MisconceptionId, answer: LineAnswer): boolean {
  return canShow(id, answer) && isNear(answer, predicted(id, answer));
}

function isMostlyShown(id: MisconceptionId, answers: Round): boolean {
  const count = (test: typeof shows): number => answers.filter((answer) => test(id, answer)).length;
  return count(shows) * 2 > count(canShow);
}

/** How many answers this rule accounts for, in someone who otherwise knows where numbers go. */
function fitOf(id: MisconceptionId, answers: Round): number {
  return answers.filter((each) => isNear(each, each.truth) || isNear(each, predicted(id, each))).length;
}

/** How many answers are accounted for by always tapping an end, or always the same place. */
function fitOfHabit(answers: Round): number {
  const atEnds = answers.filter((each) => isNear(each, each.min) || isNear(each, each.max));
  const places = answers.map(({ value, min, max }) => (value - min) / (max - min));
  const around = places.map((place) => places.filter((other) => Math.abs(other - place) <= NEAR).length);
  return Math.max(atEnds.length, ...around);
}

function idsIn(topic: Topic): MisconceptionId[] {
  return MISCONCEPTION_IDS.filter((id) => MISCONCEPTIONS[id].topic === topic);
}

/** Carelessness is a rival too. Someone who taps anywhere meets a prediction now and then, and most of their answers mean nothing. */
function isBestAccount(id: MisconceptionId, answers: Round): boolean {
  const ids = idsIn(MISCONCEPTIONS[id].topic);
  const meant = answers.filter(
    (each) =>
      shareBetween(each, each.value, each.truth) <= APART - NEAR || ids.some((any) => shows(any, each)),
  );
  return fitOf(id, answers) > fitOfHabit(answers) && meant.length >= answers.length * LEAST.meant;
}

function latestFor(id: MisconceptionId, rounds: readonly Round[]): Round[] {
  const latest: Round[] = [];
  let questions = 0;
  for (const round of rounds.toReversed()) {
    if (questions >= QUESTIONS_READ && latest.length >= LEAST.rounds) break;
    const count = round.filter((answer) => canShow(id, answer)).length;
    if (count > 0) latest.unshift(round);
    questions += count;
  }
  return latest;
}

function findingOf(id: MisconceptionId, rounds: readonly Round[]): Finding | undefined {
  const latest = latestFor(id, rounds);
  const [answers, showing] = [latest.flat(), latest.map((round) => round.filter((each) => shows(id, each)))];
  const evidence = showing.flat();
  const isEnough =
    evidence.length >= LEAST.answers &&
    showing.filter((round) => round.length > 0).length >= LEAST.rounds &&
    isMostlyShown(id, answers);
  return isEnough && isBestAccount(id, answers) ? { misconception: id, evidence } : undefined;
}

/** The misconception that best accounts for these rounds, which are oldest first. Of two that predict the same answers equally well, neither. */
export function findingIn(topic: Topic, rounds: readonly Round[]): Finding | undefined {
  const answers = rounds.flat();
  const [best, ...others] = idsIn(topic)
    .flatMap((id) => findingOf(id, rounds) ?? [])
    .map((finding) => ({ finding, fit: fitOf(finding.misconception, answers) }))
    .sort((a, b) => b.fit - a.fit);
  const isRivalled = others.some(
    ({ finding, fit }) => fit === best?.fit && isMostlyShown(finding.misconception, best.finding.evidence),
  );
  return isRivalled ? undefined : best?.finding;
}

/** Whether one round looks like a misconception, which takes a second round to name. */
export function raisesSuspicion(topic: Topic, round: Round): boolean {
  return idsIn(topic).some((id) => isMostlyShown(id, round) && isBestAccount(id, round));
}
