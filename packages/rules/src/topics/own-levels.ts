// What `topic/auto` becomes once it is known who plays it.

import { gameNamed, type PlannedRound } from "../games/registry.ts";
import { exerciseAt, type Way } from "./exercises.ts";

/** Every game names its clocks like this. */
export function isClock(setting: string): boolean {
  return setting.endsWith("Seconds");
}

/** An `auto` round at this level. It keeps its clocks, which the host may have changed and which must not tell levels apart. */
export function roundAtLevel(round: PlannedRound, level: number, way: Way): PlannedRound {
  if (!round.exercise?.isAuto) return round;
  const { game, [way]: given } = exerciseAt({ topic: round.exercise.topic, level });
  const clocks = Object.fromEntries(Object.entries(round.settings).filter(([name]) => isClock(name)));
  const settings = gameNamed(game).parseSettings({ ...given, ...(game === round.game && clocks) });
  if (!settings.ok) throw new Error(settings.error.message);
  return { ...round, game, settings: settings.value, exercise: { ...round.exercise, level } };
}
