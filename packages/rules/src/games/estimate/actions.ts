// What players can do in a round of Estimate, and when each of those is refused.

import { accept, refuse, type Decision } from "../../core/decision.ts";
import type { Action } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import { parseLine, parseNumber } from "../../core/typed-input.ts";
import {
  isAuthor,
  markersIn,
  mayAct,
  type Estimate,
  type EstimateEvent,
  type Seat,
  type Turn,
} from "./round.ts";

export const CLUE_CHARACTERS = 40;

const CLOSED = refuse("wrong_phase", "error.estimate.closed");
const ALREADY = refuse("invalid_move", "error.estimate.already");
const KNOWS = refuse("not_your_turn", "error.estimate.knows");

/** The player's seat, if `question` is the number of the one that is open. */
function seatFor(round: Estimate, id: string, question: unknown): Decision<Seat> {
  if (typeof question !== "number") return refuse("invalid_request", "error.estimate.question");
  const seat = findById(round.seats, id);
  if (!seat || seat.withdrawn)
    return isAuthor(round, id) ? KNOWS : refuse("not_your_turn", "error.round.watching");
  return question === round.asked.question.number ? accept(seat) : CLOSED;
}

function turnOf({ id }: Seat, turn: Turn, at: number): Decision<EstimateEvent> {
  return accept({ type: "act", id, turn, at });
}

function placingSeat(round: Estimate, id: string, question: unknown): Decision<Seat> {
  const seat = seatFor(round, id, question);
  if (!seat.ok) return seat;
  const { kind, subjectId } = round.asked.question;
  if (isAuthor(round, id) || (kind === "scale" && id === subjectId)) return KNOWS;
  if (seat.value.value !== undefined || seat.value.sitsOut) return ALREADY;
  return round.stage === "betting" || round.stage === "reveal" ? CLOSED : seat;
}

export function place(
  round: Estimate,
  id: string,
  question: unknown,
  typed: unknown,
  at: number,
): Decision<EstimateEvent & { turn: { value: number } }> {
  const seat = placingSeat(round, id, question);
  if (!seat.ok) return seat;
  const { min, max } = round.asked.question;
  const read = parseNumber(typed);
  if (!read.ok) return read;
  const { value } = read;
  if (value < min || value > max) return refuse("invalid_move", "error.estimate.offLine", { min, max });
  return accept({ type: "act", id, turn: { value }, at });
}

export const ACTIONS: Record<string, Action<Estimate, EstimateEvent>> = {
  /** Takes `question` and `value`, and places the caller's marker. It is for the subject of a `friend` too. */
  place: { decide: (round, id, { question, value }, { now }) => place(round, id, question, value, now) },
  /** Takes `question`. The caller sits out a `dots` question. */
  "sit-out": {
    decide(round, id, { question }, { now }) {
      const seat = placingSeat(round, id, question);
      if (!seat.ok) return seat;
      if (round.asked.question.kind !== "dots") return refuse("invalid_move", "error.estimate.onlyDots");
      return turnOf(seat.value, { sitsOut: true }, now);
    },
  },
  /** Takes `question`, and `text` unless the clue was said aloud. It is for the subject of a `scale`. */
  clue: {
    decide(round, id, { question, text }, { now }, isClean) {
      const seat = seatFor(round, id, question);
      if (!seat.ok) return seat;
      const { kind, subjectId } = round.asked.question;
      if (kind !== "scale" || id !== subjectId) return refuse("not_your_turn", "error.estimate.notGiver");
      if (round.stage !== "clue") return ALREADY;
      if (text === undefined) return accept({ type: "clue", at: now });
      if (round.company !== "friends") return refuse("invalid_move", "error.estimate.clueAloud");
      const clue = parseLine(typeof text === "string" ? text : "", CLUE_CHARACTERS);
      // A bare number would be the point itself.
      if (!clue.ok || !/[\p{L}\p{Extended_Pictographic}]/u.test(clue.value))
        return refuse("invalid_move", "error.estimate.clueWords", { max: CLUE_CHARACTERS });
      if (!isClean(clue.value)) return refuse("invalid_move", "error.round.textRefused");
      return accept({ type: "clue", text: clue.value, at: now });
    },
  },
  /** Takes `question`, and a marker's `playerId` or `value`. In a class, a classmate's marker is backed only by `value`. */
  back: {
    decide(round, id, { question, playerId, value }, { now }) {
      const seat = seatFor(round, id, question);
      if (!seat.ok) return seat;
      if (isAuthor(round, id) || id === round.asked.question.subjectId) return KNOWS;
      if (seat.value.backed !== undefined) return ALREADY;
      if (round.stage !== "betting") return refuse("wrong_phase", "error.estimate.noBets");
      // Backing a classmate by name would show whose marker is where.
      if (playerId !== undefined && playerId !== id && round.company === "pupils")
        return refuse("invalid_move", "error.estimate.backByValue");
      const marker = markersIn(round).find((each) =>
        playerId === undefined ? each.value === value : each.id === playerId,
      );
      return marker
        ? turnOf(seat.value, { backed: marker.value }, now)
        : refuse("invalid_move", "error.estimate.noMarker");
    },
  },
  /** Takes `question`. The reveal is cut short once every player has sent it. */
  next: {
    decide(round, id, { question }, { now }) {
      const seat = seatFor(round, id, question);
      if (!seat.ok) return seat;
      if (round.stage !== "reveal") return refuse("wrong_phase", "error.estimate.notRevealed");
      return mayAct(round, seat.value) ? turnOf(seat.value, { wantsNext: true }, now) : ALREADY;
    },
  },
};
