// The rounds that lessons, homework and practice are made of.

import type { Message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../core/decision.ts";
import type { Exercise } from "../core/match-rules.ts";
import { EXERCISES, gameNamed, type GameName, type PlannedRound } from "../games/registry.ts";
import { TOPIC_LEVELS, TOPICS, topicTitle, type Practised, type Topic } from "../core/topics.ts";

export type Way = "together" | "alone";

export interface TopicExercise extends Exercise, Practised {
  readonly game: GameName;
  /** It is `topic/auto`, and `level` and the settings are those for a pupil who has no level yet. */
  readonly isAuto?: true;
}

/** The game in which a topic finds each pupil's level. */
const AUTO_GAMES: Record<Topic, GameName> = {
  "place-value": "estimate",
  operations: "estimate",
  factors: "clues",
  fractions: "estimate",
  decimals: "estimate",
  negatives: "estimate",
  reasoning: "guess",
};

/** What `topic/auto` is for a pupil at this level. All levels of a topic are in one game. */
export function exerciseAt({ topic, level }: Practised): TopicExercise {
  const game = AUTO_GAMES[topic];
  const max = [10, 30, 100, 300, 1000][level - 1];
  const [settings, untimed] =
    game === "estimate"
      ? [{ topic, level, questions: 6 }, { questionSeconds: 0 }]
      : game === "clues"
        ? [{ level }, { roundSeconds: 0 }]
        : [
            { difficulty: "custom", max, maxAttempts: 11, secrets: "own", win: "accuracy" },
            { roundSeconds: 0 },
          ];
  return {
    ...{ name: `${game}/${topic}/${level}`, title: topicTitle(topic), game, topic, level },
    together: settings,
    alone: { ...settings, ...untimed, countdownSeconds: 0 },
  };
}

export function exercisesFor(way: Way): TopicExercise[] {
  const released = (Object.keys(EXERCISES) as GameName[]).flatMap((game) =>
    EXERCISES[game].map((exercise): TopicExercise => ({ ...exercise, game, topic: "reasoning", level: 1 })),
  );
  const generated = TOPICS.flatMap((topic): TopicExercise[] => [
    { ...exerciseAt({ topic, level: 1 }), name: `${topic}/auto`, isAuto: true },
    ...Array.from({ length: TOPIC_LEVELS }, (_, index) => exerciseAt({ topic, level: index + 1 })),
  ]);
  return [...released, ...generated].filter((exercise) => exercise[way]);
}

/** Each round is introduced by its line of `intros`, or else by its title. */
export function roundsOf(
  names: readonly string[],
  way: Way,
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
    const { name, game, topic, level, isAuto, title } = exercise;
    const settings = gameNamed(game).parseSettings(exercise[way] ?? {});
    if (!settings.ok) return settings;
    const intro = intros[index] ?? title;
    rounds.push({ game, settings: settings.value, intro, exercise: { name, topic, level, isAuto } });
  }
  return accept(rounds);
}
