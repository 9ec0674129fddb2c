// A question once its truth is out, as a view and a replay show it.

import { commitmentOf } from "../../core/commitment.ts";
import type { Audience, ReplayAudience } from "../../core/game.ts";
import type { Company } from "../../core/player.ts";
import { thinned } from "../../core/thinned.ts";
import type { LineAnswer } from "../../core/topics.ts";
import type { Question } from "./questions.ts";
import { CLOSE_ACCURACY } from "./results.ts";
import type { Estimate, Marked } from "./round.ts";
import { errorOf, wildestOf, type Mark } from "./scoring.ts";

export interface Answer extends Mark {
  readonly value: number;
  readonly accuracy: number;
}

export interface Reveal {
  question: Question;
  truth: number;
  salt?: string;
  clue?: string;
  /** The answers whose players the viewer may know, the closest first. */
  answers: Answer[];
  /** The values of the other markers, from the lowest. Of a crowd's, an even sample. */
  others: number[];
  /** How many answered. */
  count: number;
  /** Among pupils only a very close answer is named as the closest, and none as the wildest. */
  closestIds: string[];
  wildestId?: string;
  /** The parts of those who have no marker: the subject, and whoever sat out or did not answer. */
  unplaced: Mark[];
  /** With bets, how many backed each value, and what each of them won. */
  bets?: { value: number; count: number; won: number }[];
}

export interface EstimateReplay {
  game: "estimate";
  proofId?: string;
  number: number;
  company: Company;
  /** As it is stored, for a class's progress. */
  level?: number;
  reveals: Reveal[];
}

const CLOSEST_NAMED = 5;

function betsOf(marks: readonly Mark[]): Reveal["bets"] {
  const bets = new Map<number, { value: number; count: number; won: number }>();
  for (const { backed: value, won = 0 } of marks)
    if (value !== undefined) bets.set(value, { value, count: (bets.get(value)?.count ?? 0) + 1, won });
  return bets.size > 0 ? [...bets.values()].sort((a, b) => a.value - b.value) : undefined;
}

const knownReveals = new WeakMap<Marked, Reveal>();
const knownLists = new WeakMap<Marked, Map<string, Reveal>>();

function wholeReveal(marked: Marked, company: Company): Reveal {
  const known = knownReveals.get(marked);
  if (known) return known;
  const { question, truth, salt, clue, marks } = marked;
  const answers = marks
    .filter((mark): mark is Answer => mark.value !== undefined)
    .sort((a, b) => errorOf(question, truth, a.value) - errorOf(question, truth, b.value));
  const isPraise = ({ closest, accuracy }: Answer): boolean =>
    closest === true && (company !== "pupils" || accuracy >= CLOSE_ACCURACY);
  const reveal = {
    question,
    truth,
    salt,
    clue,
    answers,
    others: [],
    count: answers.length,
    closestIds: answers
      .filter(isPraise)
      .slice(0, CLOSEST_NAMED)
      .map(({ playerId }) => playerId),
    wildestId: company === "pupils" ? undefined : wildestOf(question, truth, marks),
    unplaced: marks.filter(({ value }) => value === undefined),
    bets: betsOf(marks),
  };
  knownReveals.set(marked, reveal);
  return reveal;
}

/** Names only the marks that pass. The rest become at most `most` values without a name. */
function withOnlyNamed(whole: Reveal, isNamed: (mark: Mark, rank: number) => boolean, most: number): Reveal {
  const { question, truth, salt, clue, count, closestIds, wildestId, bets } = whole;
  const rest = whole.answers.flatMap((answer, rank) => (isNamed(answer, rank) ? [] : [answer.value]));
  return {
    question,
    truth,
    salt,
    clue,
    answers: whole.answers.filter(isNamed),
    others: thinned(
      rest.sort((a, b) => a - b),
      most,
    ),
    count,
    closestIds,
    wildestId,
    unplaced: whole.unplaced.filter(isNamed),
    bets: bets && bets.length > most ? bets.filter(({ won }) => won > 0) : bets,
  };
}

/** It lists about `most` answers, and always the closest few and the wildest. */
export function showReveal(
  marked: Marked,
  company: Company,
  { viewerId, moves }: Audience,
  most: number,
): Reveal {
  const whole = wholeReveal(marked, company);
  if (moves === "all" && marked.marks.length <= most) return whole;
  const lists = knownLists.get(marked) ?? new Map<string, Reveal>();
  const key = moves === "own" ? `${most} ${viewerId}` : `${most}`;
  const { wildestId, question } = whole;
  const isListed = ({ playerId }: Mark, rank: number): boolean =>
    moves === "own"
      ? playerId === viewerId
      : rank < Math.max(CLOSEST_NAMED, most) || playerId === wildestId || playerId === question.subjectId;
  const listed = lists.get(key) ?? withOnlyNamed(whole, isListed, most);
  knownLists.set(marked, lists.set(key, listed));
  return listed;
}

/** A typed clue is for its room alone, so it is not stored. */
export function estimateReplay({ proofId, number, company, settings, reveals }: Estimate): EstimateReplay {
  const stored = reveals.map((marked) => ({ ...wholeReveal(marked, company), clue: undefined }));
  return { game: "estimate", proofId, number, company, level: settings.level, reveals: stored };
}

/** The room knows who was each question's subject and its closest. Half are left out anyway, so that a gap tells nothing. */
function safeToProject(reveals: readonly Reveal[], playerId: string): Reveal[] {
  const weakest = reveals
    .flatMap((reveal) => {
      const answer = reveal.answers.find((each) => each.playerId === playerId);
      const isNamed = reveal.closestIds.includes(playerId);
      return answer && !isNamed ? [{ reveal, accuracy: answer.accuracy }] : [];
    })
    .sort((a, b) => a.accuracy - b.accuracy)
    .slice(0, Math.ceil(reveals.length / 2));
  return reveals.filter((each) => weakest.some(({ reveal }) => reveal === each));
}

export function showEstimate(replay: EstimateReplay, audience: ReplayAudience): EstimateReplay {
  const { viewerId, moves, aliasOf, proof, isOutsider, isProjected } = audience;
  const aliased = <Row extends Mark>(rows: readonly Row[]): Row[] =>
    rows.map((row) => ({ ...row, playerId: aliasOf(row.playerId) }));
  const chosen = isProjected ? safeToProject(replay.reveals, viewerId) : replay.reveals;
  const reveals = chosen.map((whole): Reveal => {
    // What someone said about themselves is for their friends. Naming the others would show who it was.
    const isPersonal = isOutsider && whole.question.kind === "friend";
    const isShown = (playerId: string): boolean => !isPersonal && (moves === "all" || playerId === viewerId);
    const { truth, salt, answers, others, count, closestIds, wildestId, unplaced, bets } = withOnlyNamed(
      whole,
      ({ playerId }) => isShown(playerId),
      Infinity,
    );
    const { number, kind, min, max, subjectId, expression, topic, thing, prompt, low, high } = whole.question;
    const { text, unit, commitment } = whole.question;
    return {
      question: {
        ...{ number, kind, min, max, expression, topic, thing, prompt, low, high },
        subjectId: subjectId !== undefined && isShown(subjectId) ? aliasOf(subjectId) : undefined,
        // A host wrote these for their own players, and they may name people.
        ...(!isOutsider && { text, unit }),
        ...(proof && { commitment }),
      },
      truth,
      ...(proof && { salt }),
      answers: aliased(answers),
      others,
      count,
      closestIds: closestIds.filter(isShown).map(aliasOf),
      wildestId: wildestId !== undefined && isShown(wildestId) ? aliasOf(wildestId) : undefined,
      unplaced: aliased(unplaced),
      bets,
    };
  });
  const { game, number, company, proofId } = replay;
  return { game, number, company, reveals, ...(proof && { proofId }) };
}

/** Each player's answers beside the truths, such as `3/8: 0.4 (0.375); dots: 120 (137)`. */
export function answersText({ reveals }: EstimateReplay): Map<string, string> {
  const short = (value: number): number => Number(value.toPrecision(6));
  const lines = new Map<string, string>();
  for (const { question, truth, answers } of reveals) {
    for (const { playerId, value } of answers) {
      const entry = `${question.expression ?? question.text ?? question.kind}: ${short(value)} (${short(truth)})`;
      lines.set(playerId, lines.has(playerId) ? `${lines.get(playerId)}; ${entry}` : entry);
    }
  }
  return lines;
}

export function lineAnswers({ reveals }: EstimateReplay, playerId: string): (LineAnswer | null)[] {
  return reveals.flatMap(({ question: { expression, min, max }, truth, answers }) => {
    if (expression === undefined) return [];
    const own = answers.find((answer) => answer.playerId === playerId);
    return own ? { expression, min, max, truth, value: own.value } : null;
  });
}

/** Whether a drawn truth is the one that was committed to when its question was asked. */
export function isFair(
  proofId: string,
  number: number,
  { truth, salt }: Reveal,
  commitment: string,
): boolean {
  return salt !== undefined && commitmentOf(proofId, number, truth, salt) === commitment;
}
