// What a round practised if its finish does not say, because it was played before there were topics or outside a lesson.

import type { Topic } from "../core/topics.ts";
import { gameNamed, type AnyGame, type GameName } from "../games/registry.ts";
import { exercisesFor, type TopicExercise } from "./exercises.ts";

type Settings = Readonly<Record<string, unknown>>;

/** A round that is like none of the exercises has no level, and so never moves a pupil. */
export interface Sorted {
  readonly topic?: Topic;
  readonly level?: number;
}

/** What a game practises, whatever its settings. Estimate has no topic of its own. */
const GAME_TOPICS: Partial<Record<GameName, Topic>> = {
  guess: "reasoning",
  bluff: "reasoning",
  sum15: "operations",
  target: "operations",
  clues: "factors",
};

let known: { exercise: TopicExercise; settings: Settings }[] | undefined;

function exerciseWith(game: GameName, wanted: Settings): TopicExercise | undefined {
  known ??= exercisesFor("together").flatMap((exercise) => {
    const settings = gameNamed(exercise.game).parseSettings(exercise.together);
    return settings.ok && !exercise.isAuto ? [{ exercise, settings: { ...settings.value } }] : [];
  });
  const isSame = (settings: Settings): boolean =>
    Object.entries(wanted).every(([name, value]) => settings[name] === value);
  return known.find(({ exercise, settings }) => exercise.game === game && isSame(settings))?.exercise;
}

/** The settings that say what a round was about, and those that say whether it was played as an exercise is. */
function settingsIn(replay: AnyGame["replay"]): [about: Settings, manner?: Settings] {
  switch (replay.game) {
    case "guess": {
      const { variant = "plain", min, max, places, hints, allowed, board, win } = replay.settings;
      return [
        { variant, min, max, places, hints, allowed },
        { board, win },
      ];
    }
    case "estimate": {
      const [topic, ...others] = new Set(replay.reveals.map(({ question }) => question.topic));
      return [{ topic: others.length === 0 && topic }, { level: replay.level }];
    }
    case "sum15":
      return [{ rule: replay.rule, tiles: replay.dealt ? "dealt" : (replay.tiles ?? "classic") }];
    case "clues":
      return [{ about: "divisors", level: replay.level }];
    case "target":
      return [{ level: replay.level }];
    case "bluff":
      return [{}];
  }
}

/** What a race's numbers or hints make it about, when no exercise has its range. */
function topicOfRace({ places, min, hints, allowed }: Settings): Topic | undefined {
  if (Number(min) < 0) return "negatives";
  if (places) return "decimals";
  return hints === "divisor" || allowed === "even" || allowed === "odd" ? "factors" : undefined;
}

/** Without its replay, only the round's game is known. */
export function practisedIn(game: GameName, replay?: AnyGame["replay"]): Sorted {
  const [about, manner] = replay ? settingsIn(replay) : [];
  const exercise = about && exerciseWith(game, { ...about, ...manner });
  if (exercise) return { topic: exercise.topic, level: exercise.level };
  const topic = about && (exerciseWith(game, about)?.topic ?? topicOfRace(about));
  return { topic: topic ?? GAME_TOPICS[game] };
}
