// What `topic/auto` becomes once it is known who plays it.

import { isClock } from "../core/setting-names.ts";
import { gameNamed, type PlannedRound } from "../games/registry.ts";
import { exerciseAt, roundsOf, type Way } from "./exercises.ts";

/** An `auto` round at this level. It keeps its clocks, which the host may have changed and which must not tell levels apart. */
export function roundAtLevel(round: PlannedRound, level: number, way: Way): PlannedRound {
  if (!round.exercise?.isAuto) return round;
  const { game, [way]: given } = exerciseAt({ topic: round.exercise.topic, level });
  const clocks = Object.fromEntries(Object.entries(round.settings).filter(([name]) => isClock(name)));
  const settings = gameNamed(game).parseSettings({ ...given, ...(game === round.game && clocks) });
  if (!settings.ok) throw new Error(settings.error.message);
  return { ...round, game, settings: settings.value, exercise: { ...round.exercise, level } };
}

interface Lesson {
  readonly rounds: readonly PlannedRound[];
  readonly notes?: { readonly parts: readonly string[] };
}

/** The `auto` round of a round's topic, which is at the round's level for anyone who has none. */
function asAuto(round: PlannedRound): PlannedRound {
  if (!round.exercise || round.exercise.isAuto) return round;
  const rounds = roundsOf([`${round.exercise.topic}/auto`], "together");
  const [auto] = rounds.ok ? rounds.value : [];
  if (!auto) return round;
  const settings = auto.game === round.game ? round.settings : auto.settings;
  return roundAtLevel({ ...auto, settings }, round.exercise.level, "together");
}

const knownRounds = new WeakMap<Lesson["rounds"], Lesson["rounds"]>();

/** A lesson's rounds with its practice at each pupil's own level too. Every view asks for them. */
export function withOwnPractice({ rounds, notes }: Lesson): readonly PlannedRound[] {
  const known =
    knownRounds.get(rounds) ??
    rounds.map((round, index) => (notes?.parts[index] === "practice" ? asAuto(round) : round));
  knownRounds.set(rounds, known);
  return known;
}
