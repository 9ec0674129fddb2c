// The kinds of round that exercises are made from, with clocks that are long enough for a seven-year-old.

import { message, type Message } from "@numberhall/messages";
import { cluesRevealSteps, estimateReveal, type GameName } from "../games/registry.ts";

export interface ExerciseRound {
  readonly game: GameName;
  /** Left out, it is the title of the round's level. */
  readonly title?: Message;
  /** The name that it had before there were topics, which still works. */
  readonly formerName?: string;
  /** As `parseSettings` takes them, for a class that plays together. */
  readonly together: object;
  /** The same for one player in their own time. Only a graded round without a clock can have these. */
  readonly alone?: object;
  /** How long a class takes over it: until its clocks have run out and its reveals are over. */
  readonly seconds: number;
}

const CLASS_SIZE = 30;
const COUNTDOWN_SECONDS = 3;
const UNTIMED = { roundSeconds: 0, countdownSeconds: 0 };

/** Enough answers to judge a level by. */
const LINE_QUESTIONS = 6;

function estimate(settings: object, questions: number, questionSeconds: number): ExerciseRound {
  return {
    game: "estimate",
    together: { ...settings, questions, questionSeconds },
    alone: { ...settings, questions: LINE_QUESTIONS, questionSeconds: 0, countdownSeconds: 0 },
    seconds:
      COUNTDOWN_SECONDS + questions * (questionSeconds + estimateReveal(CLASS_SIZE, false).endsAt / 1000),
  };
}

/** A class gets few questions, with time to talk about each. */
export function line(topic: string, level: number): ExerciseRound {
  return estimate({ topic, level }, 4, 30);
}

/** The same line for finding a pupil's level, which takes more questions and no talk. */
export function lineCheck(topic: string, level: number): ExerciseRound {
  return estimate({ topic, level }, LINE_QUESTIONS, 25);
}

/** A teacher's own questions, as they gave them. */
export function ownQuestions(own: unknown): Pick<ExerciseRound, "game" | "together"> {
  return { game: "estimate", together: { own } };
}

const CLUES = { roundSeconds: 150, countdownSeconds: 5, walkingSeconds: 30 };

/** The last reveal may begin just as the clock ends. */
export function clues(about: "digits" | "divisors", level: number, puzzles = 2): ExerciseRound {
  const { roundSeconds, countdownSeconds, walkingSeconds } = CLUES;
  const revealMs = cluesRevealSteps({ clues: Array(3).fill({ kind: "odd" }) }).reduce((sum, ms) => sum + ms);
  return {
    game: "clues",
    together: { about, level, puzzles, roundSeconds: roundSeconds + 30 * (puzzles - 2), countdownSeconds },
    alone: { about, level, puzzles: 3, ...UNTIMED },
    seconds: countdownSeconds + walkingSeconds + roundSeconds + 30 * (puzzles - 2) + revealMs / 1000,
  };
}

const TARGET = { roundSeconds: 120, revealSeconds: 16 };

export function target(level: number): ExerciseRound {
  const { roundSeconds, revealSeconds } = TARGET;
  return {
    game: "target",
    title: message("rules.exercise.target", { level }),
    together: { level, roundSeconds },
    alone: { level, ...UNTIMED },
    seconds: COUNTDOWN_SECONDS + roundSeconds + revealSeconds,
  };
}

const RACE_SECONDS = 180;

/** Each pupil has a secret of their own, and care counts instead of speed. */
export function race(title: Message, settings: object, formerName?: string): ExerciseRound {
  const own = { ...settings, secrets: "own", win: "accuracy" };
  return {
    ...{ game: "guess", title, formerName },
    together: { ...own, roundSeconds: RACE_SECONDS, lastCallSeconds: 0 },
    alone: { ...own, ...UNTIMED },
    seconds: COUNTDOWN_SECONDS + RACE_SECONDS,
  };
}

export function sprint(): ExerciseRound {
  const roundSeconds = 90;
  return {
    game: "guess",
    title: message("rules.exercise.sprint"),
    together: { variant: "sprint", roundSeconds },
    seconds: COUNTDOWN_SECONDS + roundSeconds,
  };
}

/** A turn's clock is there for someone who is stuck, so a game of turns is timed by a usual move. */
const USUAL_MOVE_SECONDS = 15;

export function pairs(title: Message, settings: object, formerName?: string): ExerciseRound {
  const seconds = COUNTDOWN_SECONDS + 9 * USUAL_MOVE_SECONDS;
  return { game: "sum15", title, formerName, together: settings, seconds };
}

export function bluff(): ExerciseRound {
  return {
    game: "bluff",
    title: message("rules.exercise.bluff"),
    formerName: "bluff",
    together: { keeper: "host", turnSeconds: 30 },
    seconds: COUNTDOWN_SECONDS + 12 * USUAL_MOVE_SECONDS,
  };
}
