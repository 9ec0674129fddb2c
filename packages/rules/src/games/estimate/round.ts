// A round of Estimate, and how each event changes it.

import { hasCalm, type Calm } from "../../core/calm.ts";
import { startClock, type Clock } from "../../core/clock.ts";
import { unknownEvent } from "../../core/game.ts";
import { changeById, findById } from "../../core/keyed.ts";
import { isLevel, type Company, type Entrant, type Withdrawal } from "../../core/player.ts";
import { withSeen } from "../../core/seen.ts";
import type { BaseSeat } from "../../core/seats.ts";
import { hasSubject, type Asked, type Question } from "./questions.ts";
import { marksOf, type Entry, type Mark } from "./scoring.ts";
import type { EstimateSettings, OwnQuestion, QuestionKind } from "./settings.ts";
import { LOOK_MS, LOOK_UP_MS, revealTimeline } from "./timeline.ts";

/** A `scale` begins with its `clue`, and `dots` with `looking`. Markers can be placed in both. */
export type Stage = "clue" | "looking" | "placing" | "betting" | "reveal";

/** What a player has done about the current question. */
export interface Turn {
  readonly value?: number;
  readonly backed?: number;
  readonly sitsOut?: true;
  readonly wantsNext?: true;
  /** They came in the middle of it, or the host cut it short, so giving no answer is not held against them. */
  readonly spared?: true;
}

export interface Seat extends BaseSeat, Turn {
  /** They let their last chance to act go by. Until they act again they are nobody's subject, and nobody waits long for them. */
  readonly silent?: true;
}

export interface Marked {
  readonly question: Question;
  readonly truth: number;
  readonly salt?: string;
  readonly clue?: string;
  readonly marks: readonly Mark[];
}

export type Subjects = Readonly<Record<"friend" | "scale", readonly string[]>>;

export interface Estimate {
  readonly proofId: string;
  readonly number: number;
  /** Every question is drawn from it, so that the same deal asks the same questions. */
  readonly seed: string;
  readonly settings: Omit<EstimateSettings, "own">;
  readonly company: Company;
  readonly calm?: Calm;
  /** The kind of each of the round's questions. */
  readonly order: readonly QuestionKind[];
  /** The host's questions for this round, who wrote them, and where in their set the round begins. */
  readonly own: readonly OwnQuestion[];
  readonly authorId?: string;
  readonly ownFrom?: { readonly set: string; readonly index: number };
  /** The prompts of this round, also those of questions that were replaced. */
  readonly shown: readonly string[];
  /** The prompts that the room has seen and who has been a subject, each with the latest last. */
  readonly seen: readonly string[];
  readonly subjects: Subjects;
  readonly seats: readonly Seat[];
  readonly asked: Asked & { readonly clue?: string };
  readonly stage: Stage;
  /** When the stage began, and when the round last changed. Both are null during the countdown. */
  readonly since: number | null;
  readonly changedAt: number | null;
  /** It `isPaused` only while `looking`, from the host's pause until the room runs the clocks again. */
  readonly clock: (Clock & { readonly isPaused?: true }) | null;
  readonly reveals: readonly Marked[];
  readonly ended: "played" | "deserted" | "stopped" | null;
}

export type EstimateEvent =
  | { type: "act"; id: string; turn: Turn; at: number }
  | { type: "clue"; text?: string; at: number }
  /** The stage is over, whoever it was waiting for. */
  | { type: "close"; at: number; skipped?: true }
  /** The next question, or one in place of a question that could not be finished. */
  | { type: "ask"; asked: Asked; at: number; skipped?: true }
  | { type: "withdraw"; id: string; why: Withdrawal; at?: number }
  | { type: "enter"; entrant: Entrant }
  | { type: "extend"; clock: Clock }
  | { type: "unclock" | "stop" };

const MOST_BETTING_SECONDS = 15;
/** How long those who were silent before still have once everyone else has acted. */
const LAST_CALL_MS = 5_000;
const SUBJECTS_REMEMBERED = 200;

export function isAuthor({ asked, authorId }: Estimate, id: string): boolean {
  return asked.question.kind === "own" && id === authorId;
}

/** Whether this player can still do what the stage asks for. */
export function mayAct(round: Estimate, seat: Seat): boolean {
  const { stage, asked, ended } = round;
  if (ended || seat.withdrawn) return false;
  if (stage === "reveal") return !seat.wantsNext && !isLevel(seat.kind);
  if (isAuthor(round, seat.id)) return false;
  const isSubject = seat.id === asked.question.subjectId;
  if (stage === "betting") return !isSubject && seat.backed === undefined;
  if (isSubject && asked.question.kind === "scale") return stage === "clue";
  return seat.value === undefined && !seat.sitsOut;
}

/** Someone who gave no answer may bet, but nobody waits for that. */
export function isAwaited(round: Estimate, seat: Seat): boolean {
  return mayAct(round, seat) && (round.stage !== "betting" || seat.value !== undefined);
}

export function markersIn({ seats, asked }: Estimate): (Seat & { value: number })[] {
  return seats.filter(
    (seat): seat is Seat & { value: number } =>
      seat.value !== undefined && seat.id !== asked.question.subjectId,
  );
}

/** Whether the question still needs its subject's answer or clue. */
export function awaitsSubject({ stage, asked, seats }: Estimate): boolean {
  const { kind, subjectId = "" } = asked.question;
  return stage === "clue" || (kind === "friend" && findById(seats, subjectId)?.value === undefined);
}

/** Whether the question is over with, or cannot be finished. Its successor takes chance, and so an event of its own. */
export function needsQuestion(round: Estimate): boolean {
  const { stage, seats, asked, ended } = round;
  if (ended) return false;
  const isAwaiting = (): boolean => seats.some((seat) => isAwaited(round, seat));
  if (stage === "reveal") return (!round.clock || seats.some(({ wantsNext }) => wantsNext)) && !isAwaiting();
  const gone = findById(seats, asked.question.subjectId ?? "")?.withdrawn;
  // Someone may have been removed because of the clue that they typed.
  if (gone) return awaitsSubject(round) || gone === "removed";
  return seats.some(({ sitsOut }) => sitsOut) && markersIn(round).length === 0 && !isAwaiting();
}

function clockFor(round: Estimate, stage: Stage, at: number): Clock | null {
  const { questionSeconds } = round.settings;
  if (stage === "looking") return { endsAt: at + LOOK_UP_MS + LOOK_MS };
  if (stage === "betting") return startClock(at, Math.min(questionSeconds, MOST_BETTING_SECONDS));
  // Thinking of a clue takes longer than following one.
  if (stage !== "reveal") return startClock(at, Math.ceil(questionSeconds * (stage === "clue" ? 1.5 : 1)));
  const isAlone = round.seats.filter(({ kind }) => !isLevel(kind)).length === 1;
  if (isAlone && questionSeconds === 0) return null;
  return { endsAt: at + revealTimeline(markersIn(round).length, round.stage === "betting").endsAt };
}

function enterStage(round: Estimate, stage: Stage, at: number): Estimate {
  return { ...round, stage, since: at, changedAt: at, clock: clockFor(round, stage, at) };
}

export function firstStage({ question }: Asked): Stage {
  return question.kind === "scale" ? "clue" : question.kind === "dots" ? "looking" : "placing";
}

export function openQuestion(round: Estimate, asked: Asked, at: number): Estimate {
  const seats = round.seats.map(({ value, backed, sitsOut, wantsNext, spared, ...seat }) => seat);
  const ids = asked.promptId ? [asked.promptId] : [];
  const [seen, shown] = [withSeen(round.seen, ids), withSeen(round.shown, ids)];
  return enterStage({ ...round, asked, seats, seen, shown }, firstStage(asked), at);
}

function end(round: Estimate, ended: Estimate["ended"]): Estimate {
  return { ...round, ended, clock: null };
}

function reveal(round: Estimate, at: number): Estimate {
  const { question, salt, clue } = round.asked;
  const { kind, subjectId = "" } = question;
  const truth = round.asked.truth ?? findById(round.seats, subjectId)?.value ?? 0;
  const entries = round.seats.flatMap((seat): Entry[] => {
    const { id: playerId, value, backed, sitsOut, withdrawn, spared } = seat;
    if (playerId === subjectId || sitsOut) return [{ playerId, backed, excused: true }];
    const tookNoPart = (withdrawn ?? spared) && value === undefined && backed === undefined;
    return tookNoPart || isAuthor(round, playerId) ? [] : [{ playerId, value, backed }];
  });
  const reveals = [
    ...round.reveals,
    { question, truth, salt, clue, marks: marksOf(question, truth, entries, round.company) },
  ];
  const subjects = hasSubject(kind)
    ? { ...round.subjects, [kind]: withSeen(round.subjects[kind], [subjectId]).slice(-SUBJECTS_REMEMBERED) }
    : round.subjects;
  return enterStage({ ...round, reveals, subjects }, "reveal", at);
}

function closeStage(round: Estimate, at: number): Estimate {
  if (round.stage === "reveal") return end(round, "played");
  const takesBets = round.settings.bets && round.stage !== "betting" && markersIn(round).length > 1;
  return takesBets ? settled(enterStage(round, "betting", at), at) : reveal(round, at);
}

export function isLastReveal({ stage, reveals, order }: Estimate): boolean {
  return stage === "reveal" && reveals.length >= order.length;
}

/** Moves on once the stage waits for nobody. */
function settled(before: Estimate, at: number): Estimate {
  if (before.seats.every(({ withdrawn }) => withdrawn))
    return end(before, isLastReveal(before) ? "played" : "deserted");
  if (before.since === null) return before;
  const round = { ...before, changedAt: at };
  if (needsQuestion(round)) return isLastReveal(round) ? end(round, "played") : round;
  if (round.stage === "reveal") return round;
  const awaited = round.seats.filter((seat) => isAwaited(round, seat));
  if (awaited.length === 0) return closeStage(round, at);
  // If most of a room missed a question, it was the question's fault.
  const isLastCall =
    round.stage === "placing" &&
    awaited.every(({ silent }) => silent) &&
    markersIn(round).filter(({ kind }) => !isLevel(kind)).length >= awaited.length;
  const endsAt = at + LAST_CALL_MS;
  return isLastCall && round.clock && endsAt < round.clock.endsAt ? { ...round, clock: { endsAt } } : round;
}

/** Notes who has let the question go by. While its clue is awaited, that can only be the giver. */
export function withSilent(round: Estimate, skipped?: true): Estimate {
  if (round.stage !== "placing" && round.stage !== "clue") return round;
  const noted = (seat: Seat): Seat => {
    if (seat.id === round.asked.question.subjectId) return { ...seat, silent: true };
    if (round.stage === "clue") return seat;
    const isSpared = skipped ?? seat.spared ?? hasCalm(round.calm, seat.id);
    return isSpared ? { ...seat, spared: true } : { ...seat, silent: true };
  };
  return { ...round, seats: round.seats.map((seat) => (isAwaited(round, seat) ? noted(seat) : seat)) };
}

/** Someone may have been removed because of a clue that they typed. */
function withoutCluesOf(round: Estimate, id: string): Estimate {
  const cleared = <T extends Asked & { clue?: string }>(each: T): T =>
    each.question.subjectId === id ? { ...each, clue: undefined } : each;
  return { ...round, asked: cleared(round.asked), reveals: round.reveals.map(cleared) };
}

function withSeat(round: Estimate, id: string, change: Partial<Seat>): Estimate {
  return { ...round, seats: changeById(round.seats, id, (seat) => ({ ...seat, ...change })) };
}

export function applyEstimateEvent(round: Estimate, event: EstimateEvent): Estimate {
  switch (event.type) {
    case "act":
      return settled(withSeat(round, event.id, { ...event.turn, silent: undefined }), event.at);
    case "clue": {
      const told = { ...round, asked: { ...round.asked, clue: event.text } };
      return settled(enterStage(told, "placing", event.at), event.at);
    }
    case "close":
      if (round.stage === "looking") return enterStage(round, "placing", event.at);
      return closeStage(withSilent(round, event.skipped), event.at);
    case "ask":
      return settled(
        openQuestion(needsQuestion(round) ? round : withSilent(round, event.skipped), event.asked, event.at),
        event.at,
      );
    case "withdraw": {
      const left = withSeat(round, event.id, { withdrawn: event.why, leftAt: event.at });
      const at = event.at ?? round.changedAt ?? 0;
      return settled(event.why === "removed" ? withoutCluesOf(left, event.id) : left, at);
    }
    case "enter":
      return findById(round.seats, event.entrant.id)
        ? withSeat(round, event.entrant.id, { withdrawn: undefined, leftAt: undefined, spared: true })
        : { ...round, seats: [...round.seats, { ...event.entrant, spared: true }] };
    case "extend":
      return { ...round, clock: event.clock };
    case "unclock": {
      const isTimed = round.stage === "looking" || round.stage === "reveal";
      return {
        ...round,
        settings: { ...round.settings, questionSeconds: 0 },
        clock: isTimed ? round.clock : null,
      };
    }
    case "stop":
      return end(round, isLastReveal(round) ? "played" : "stopped");
    default:
      return unknownEvent(event);
  }
}
