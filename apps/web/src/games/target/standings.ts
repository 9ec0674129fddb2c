// Whom a screen may name. A teacher's own view may be on the projector, so among pupils the page leaves names out itself.
import type { TargetRound } from "@numberhall/protocol";
import type { Standing } from "@numberhall/rules/target";
import { placed } from "../../components/standings.ts";

const NAMED = 5;
/** More characters than this would hide each other. */
const MOST_DRAWN = 48;

export type Placed = Standing & { place: number };

/** The first five, and all who share first place. Among pupils that is only those who hit the target. */
export function leadersOf(round: TargetRound): Placed[] {
  return placed(round)
    .filter(({ distance, accuracy = 0 }) => (round.company === "pupils" ? distance === 0 : accuracy > 0))
    .filter(({ place }, index) => index < NAMED || place === 1);
}

export function mayName(round: TargetRound, id: string): boolean {
  return round.company !== "pupils" || leadersOf(round).some(({ playerId }) => playerId === id);
}

/** Somebody on the bullseye. One who has made no number yet has no distance. */
export interface Dart {
  key: string;
  playerId?: string;
  distance?: number;
}

/** A character for each player who may be named, and a nameless figure for each of the rest. */
export function dartsOf(round: TargetRound, youId?: string): Dart[] {
  const { standings, distances, company, playing, looking } = round;
  const isOpen = company !== "pupils" && playing <= MOST_DRAWN;
  const hitIds = placed(round).flatMap(({ playerId, distance }) => (distance === 0 ? [playerId] : []));
  const namedIds = [youId, ...hitIds.slice(0, NAMED)];
  const named = standings
    .filter(({ playerId }) => isOpen || namedIds.includes(playerId))
    .filter(({ status, distance }) => status === "looking" || distance !== undefined)
    .map(({ playerId, distance }) => ({ key: playerId, playerId, distance }));
  if (isOpen) return named;
  // The nearest has the first dart, so that darts only ever move inwards, and none can be followed as one pupil's.
  const waiting = playing > MOST_DRAWN ? 0 : Math.min(looking, playing - distances.length);
  const darts: Dart[] = [...distances, ...Array.from({ length: waiting }, () => undefined)].map(
    (distance, index) => ({ key: String(index), distance }),
  );
  for (const { playerId, distance } of named) {
    const dart = darts.find((each) => each.distance === distance && !each.playerId);
    if (dart) dart.playerId = playerId;
  }
  return darts;
}
