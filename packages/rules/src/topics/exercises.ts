// The rounds that lessons, homework and practice are made of, by name.

import { message, type Message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../core/decision.ts";
import { TOPICS, type Practised, type Topic } from "../core/topics.ts";
import { gameNamed, type PlannedRound } from "../games/registry.ts";
import { race, sprint, type ExerciseRound } from "./rounds.ts";
import { courseOf, levelTitle } from "./syllabus.ts";

export type Way = "together" | "alone";

export interface TopicExercise extends ExerciseRound, Practised {
  /** Stored lessons and homework hold it, so it must not change. */
  readonly name: string;
  readonly title: Message;
  /** It is `topic/auto`, and `level` and the settings are those for a pupil who has no level yet. */
  readonly isAuto?: true;
}

function placed(round: ExerciseRound, { topic, level }: Practised): TopicExercise {
  const title = round.title ?? levelTitle({ topic, level });
  return { ...round, name: `${round.game}/${topic}/${level}`, title, topic, level };
}

/** What `topic/auto` is for a pupil at this level. All levels of a topic are in one game. */
export function exerciseAt(practised: Practised): TopicExercise {
  return placed(courseOf(practised.topic).auto(practised.level), practised);
}

/** Further races that practise reasoning. A level's name is taken by its main race, so these have their own. */
function namedRaces(): TopicExercise[] {
  const halfway = { difficulty: "custom", max: 100, maxAttempts: 6, hints: "halfway" };
  const races: [string, number, ExerciseRound][] = [
    ["ten", 1, race(message("rules.exercise.upTo", { max: 10 }), { difficulty: "easy" })],
    ["sprint", 2, sprint()],
    ["halfway", 4, race(message("rules.exercise.halfway"), halfway)],
    ["hard", 5, race(message("rules.exercise.hard"), { difficulty: "hard" })],
  ];
  return races.map(([name, level, round]) => ({ ...placed(round, { topic: "reasoning", level }), name }));
}

function exercisesOf(topic: Topic): TopicExercise[] {
  const title = message("rules.exercise.auto", { topic: topic.replace("-", "") });
  const fixed = courseOf(topic)
    .levels()
    .flatMap(([, , ...rounds], index) => rounds.map((round) => placed(round, { topic, level: index + 1 })));
  const { formerName, ...first } = exerciseAt({ topic, level: 1 });
  return [
    { ...first, name: `${topic}/auto`, title, isAuto: true },
    ...[...fixed, ...namedRaces().filter((each) => each.topic === topic)].sort((a, b) => a.level - b.level),
  ];
}

let all: readonly TopicExercise[] | undefined;

/** Each exercise once, by topic and then by level, with a topic's `auto` first. All can be played together. */
export function exercisesFor(way: Way): TopicExercise[] {
  return (all ??= TOPICS.flatMap(exercisesOf)).filter((exercise) => exercise[way]);
}

/** A former name finds the exercise under its present one: `hundred` gives `guess/reasoning/2`. */
export function exerciseNamed(wanted: string): TopicExercise | undefined {
  return exercisesFor("together").find(
    ({ name, formerName = name }) => wanted === name || wanted === formerName,
  );
}

/** Each round is introduced by its line of `intros`, or else by its title. */
export function roundsOf(
  names: readonly string[],
  way: Way,
  intros: readonly Message[] = [],
): Decision<PlannedRound[]> {
  const rounds: PlannedRound[] = [];
  for (const [index, wanted] of names.entries()) {
    const [exercise, field] = [exerciseNamed(wanted), `rounds.${index}`];
    if (!exercise) return refuse("invalid_request", "error.exercise.unknown", { field });
    const { name, game, topic, level, isAuto, title, [way]: given } = exercise;
    if (!given) return refuse("invalid_request", "error.exercise.notAlone", { field });
    const settings = gameNamed(game).parseSettings(given);
    if (!settings.ok) return settings;
    const intro = intros[index] ?? title;
    rounds.push({ game, settings: settings.value, intro, exercise: { name, topic, level, isAuto } });
  }
  return accept(rounds);
}
