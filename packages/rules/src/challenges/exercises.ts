// The rounds that groups can set, and the lessons that come with every class.

import { message, type Message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../core/decision.ts";
import type { Exercise } from "../core/match-rules.ts";
import { EXERCISES, gameNamed, type GameName, type PlannedRound } from "../games/registry.ts";

export function exercisesFor(way: "together" | "alone"): (Exercise & { game: GameName })[] {
  return (Object.keys(EXERCISES) as GameName[]).flatMap((game) =>
    EXERCISES[game].flatMap((exercise) => (exercise[way] ? [{ ...exercise, game }] : [])),
  );
}

/** Each round is introduced by its line of `intros`, or else by its title. */
export function roundsOf(
  names: readonly string[],
  way: "together" | "alone",
  intros: readonly Message[] = [],
): Decision<PlannedRound[]> {
  const [offered, rounds] = [exercisesFor(way), [] as PlannedRound[]];
  for (const [index, wanted] of names.entries()) {
    const exercise = offered.find(({ name }) => name === wanted);
    if (!exercise)
      return refuse("invalid_request", "error.field.oneOf", {
        field: `rounds.${index}`,
        values: offered.map(({ name }) => name),
      });
    const settings = gameNamed(exercise.game).parseSettings(exercise[way] ?? {});
    if (!settings.ok) return settings;
    rounds.push({ game: exercise.game, settings: settings.value, intro: intros[index] ?? exercise.title });
  }
  return accept(rounds);
}

export interface ShippedLesson {
  readonly id: string;
  /** For the teacher: the aim, and what to ask between rounds. */
  readonly notes: Message;
  readonly rounds: readonly string[];
  readonly intros: readonly Message[];
}

function lesson(id: string, notes: Message, steps: [string, Message][]): ShippedLesson {
  return { id, notes, rounds: steps.map(([name]) => name), intros: steps.map(([, intro]) => intro) };
}

export function shippedLessons(): ShippedLesson[] {
  return [
    lesson("halving", message("rules.lesson.halving.notes"), [
      ["ten", message("rules.lesson.halving.try")],
      ["thirty", message("rules.lesson.halving.middle")],
      ["hundred", message("rules.lesson.halving.again")],
      ["below-zero", message("rules.lesson.halving.belowZero")],
      ["thousand", message("rules.lesson.halving.thousand")],
    ]),
    lesson("hints", message("rules.lesson.hints.notes"), [
      ["divisor", message("rules.lesson.hints.divisor")],
      ["halfway", message("rules.lesson.hints.halfway")],
      ["halfway", message("rules.lesson.hints.backwards")],
      ["hard", message("rules.lesson.hints.hard")],
    ]),
    lesson("ahead", message("rules.lesson.ahead.notes"), [
      ["sum15", message("rules.lesson.ahead.make")],
      ["sum15", message("rules.lesson.ahead.block")],
      ["sum15", message("rules.lesson.ahead.fork")],
      ["dealt", message("rules.lesson.ahead.dealt")],
    ]),
  ];
}
