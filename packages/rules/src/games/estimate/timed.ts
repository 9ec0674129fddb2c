// What happens in a round of Estimate without a request: clocks run out, questions follow each other, and bots move.

import { extendClock } from "../../core/clock.ts";
import { wholeView, type Moment, type Timed } from "../../core/game.ts";
import { isLevel } from "../../core/player.ts";
import { timedForEach } from "../../core/timed.ts";
import { chooseBack, choosePlace } from "./bot.ts";
import { nextQuestion } from "./drawing.ts";
import {
  awaitsSubject,
  isAwaited,
  isLastReveal,
  needsQuestion,
  withSilent,
  type Estimate,
  type EstimateEvent,
  type Seat,
} from "./round.ts";
import { estimateViews } from "./views.ts";

/** The slowest bot still answers while the dots are showing. */
const THINKING_MS = 1_800;
const STAGGER_MS = 400;

function ask(round: Estimate, { now }: Moment, skipped?: true): EstimateEvent {
  // If nobody could see the dots, more dots would be no help.
  const unwanted = round.stage !== "reveal" && round.asked.question.kind === "dots" ? "dots" : undefined;
  return {
    type: "ask",
    asked: nextQuestion(round, round.asked.question.number + 1, unwanted),
    at: now,
    skipped,
  };
}

/** Ends the stage now, without those whom it is waiting for. */
export function endStage(round: Estimate, moment: Moment, skipped?: true): EstimateEvent {
  if (needsQuestion(round) && !isLastReveal(round)) return ask(round, moment);
  const needsAnother = round.stage === "reveal" ? !isLastReveal(round) : awaitsSubject(round);
  return needsAnother
    ? ask(withSilent(round, skipped), moment, skipped)
    : { type: "close", at: moment.now, skipped };
}

/** A pause must not be time to count, so the dots leave the view until it is over. */
export function notePause(round: Estimate): Estimate {
  const { stage, clock } = round;
  return stage === "looking" && clock ? { ...round, clock: { ...clock, isPaused: true } } : round;
}

export const clocks: Timed<Estimate, EstimateEvent> = {
  dueAt: (round) =>
    needsQuestion(round) || round.clock?.isPaused ? round.changedAt : (round.clock?.endsAt ?? null),
  run(round, moment) {
    if (round.since === null) return null;
    if (needsQuestion(round)) return endStage(round, moment);
    if (!round.clock) return null;
    const { isPaused, ...running } = round.clock;
    if (isPaused) return { type: "extend", clock: running };
    if (running.endsAt > moment.now) return null;
    const clock = extendClock(running, moment);
    return clock ? { type: "extend", clock } : endStage(round, moment);
  },
};

function botMovesAt(round: Estimate, seat: Seat, index: number): number | null {
  if (round.since === null || round.stage === "clue" || !isLevel(seat.kind) || !isAwaited(round, seat))
    return null;
  return round.since + THINKING_MS + (index % 5) * STAGGER_MS;
}

function moveBot(round: Estimate, { id, kind }: Seat, { now, random }: Moment): EstimateEvent | null {
  if (!isLevel(kind)) return null;
  const sight = wholeView(estimateViews(round), id);
  const turn =
    round.stage === "betting"
      ? { backed: chooseBack(sight, kind, random) }
      : { value: choosePlace(sight, kind, random) };
  return { type: "act", id, turn, at: now };
}

export const bots = timedForEach(({ seats }: Estimate) => seats, botMovesAt, moveBot);
