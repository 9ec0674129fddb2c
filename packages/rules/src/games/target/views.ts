// What each audience sees of a round of Target, while it runs and in its replay.

import { placedIn, type IsPlaced } from "../../core/calm.ts";
import type { Audience, ReplayAudience, Views } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import type { Company } from "../../core/player.ts";
import { visibleSeats } from "../../core/seats.ts";
import { thinned } from "../../core/thinned.ts";
import { placesOf, type Placed } from "./results.ts";
import { accuracyOf, compareWays, isLooking, type Seat, type Target } from "./round.ts";
import { formulaOf, type Puzzle, type Step, type Way } from "./steps.ts";

export interface Standing {
  playerId: string;
  status: "looking" | "done" | "out";
  /** These appear with their first number: how far off it is, and how many tiles it took. */
  distance?: number;
  tiles?: number;
  place?: number;
  accuracy?: number;
}

/** A way that some players found. Those who only did its steps in another order found the same. */
export interface FoundWay extends Way {
  count: number;
  /** The first few of them whom the viewer may know. */
  playerIds: string[];
}

export interface SharedTarget extends Pick<Puzzle, "signs"> {
  /** During the countdown there are no tiles, and the target is null. */
  tiles: readonly number[];
  target: number | null;
  company: Company;
  /** How many are dealt in, are still looking, and have hit the target. */
  playing: number;
  looking: number;
  hits: number;
  /** How far off everyone is, from the nearest and without names. Of a crowd's, an even sample. */
  distances: number[];
  standings: Standing[];
  /** In `results`, up to eight different ways that were found, the best first. */
  ways?: FoundWay[];
  /** In `results`, a shortest way. */
  best?: readonly Step[];
  ending?: NonNullable<Target["ended"]>;
}

export interface OwnTarget {
  endsAt: number | null;
  /** Their best so far. */
  way?: Way;
  standing?: Standing;
}

export interface TargetReplay extends Puzzle {
  game: "target";
  level: number;
  best: readonly Step[];
  /** Best first. */
  players: (Way & { playerId: string; accuracy: number; place?: number })[];
}

const LISTED = { distances: 100, ways: 8, finders: 12 };

function standingOf(round: Target, seat: Seat, place: number | undefined): Standing {
  const { id: playerId, way, withdrawn } = seat;
  return {
    playerId,
    status: withdrawn ? "out" : isLooking(seat) && !round.ended ? "looking" : "done",
    distance: way && Math.abs(way.value - round.target),
    tiles: way && way.steps.length + 1,
    place,
    accuracy: way && accuracyOf(round, way),
  };
}

/** Among pupils a miss is shown only if nobody hit, and then without a name. */
function waysFound({ target, company }: Target, placed: readonly Placed[]): FoundWay[] {
  const nearest = Math.abs((placed[0]?.way.value ?? 0) - target);
  const ways = new Map<string, FoundWay>();
  for (const { id, way } of placed) {
    if (company === "pupils" && Math.abs(way.value - target) > nearest) break;
    const key = formulaOf(way.steps);
    const found = ways.get(key) ?? { ...way, count: 0, playerIds: [] };
    found.count++;
    if (company !== "pupils" || way.value === target) found.playerIds.push(id);
    ways.set(key, found);
  }
  // Equal places are in the order of their seats, which would say who found which way.
  const inOrder = (a: FoundWay, b: FoundWay): number =>
    compareWays(target, a, b) || b.count - a.count || (formulaOf(a.steps) < formulaOf(b.steps) ? -1 : 1);
  return (company === "pupils" ? [...ways.values()].sort(inOrder) : [...ways.values()]).slice(0, LISTED.ways);
}

export function targetViews(round: Target, isPlaced?: IsPlaced): Views<SharedTarget, OwnTarget> {
  const { seats, target, ended } = round;
  const isDealt = round.startedAt !== null || ended !== null;
  const places = placesOf(round);
  const placed = [...places.values()];
  const ranks = placedIn(places, isPlaced);
  const leaders = (): string[] => [...ranks.keys()];
  const standing = (seat: Seat): Standing => standingOf(round, seat, ranks.get(seat.id)?.place);
  let found: FoundWay[] | undefined;
  const waysFor = ({ viewerId, moves }: Audience): FoundWay[] =>
    (found ??= waysFound(round, placed)).map((way) => ({
      ...way,
      playerIds: way.playerIds.filter((id) => moves === "all" || id === viewerId).slice(0, LISTED.finders),
    }));
  return {
    shared(audience, listedIds, formerIds = []) {
      return {
        tiles: isDealt ? round.tiles : [],
        signs: round.signs,
        target: isDealt ? target : null,
        company: round.company,
        playing: seats.length,
        looking: ended ? 0 : seats.filter(isLooking).length,
        hits: placed.filter(({ way }) => way.value === target).length,
        distances: thinned(placed, LISTED.distances).map(({ way }) => Math.abs(way.value - target)),
        standings: visibleSeats(seats, [...listedIds, ...formerIds], audience, leaders).map(standing),
        ...(ended && { ways: waysFor(audience), best: round.best, ending: ended }),
      };
    },
    own({ viewerId }) {
      const seat = findById(seats, viewerId);
      return { endsAt: round.clock?.endsAt ?? null, way: seat?.way, standing: seat && standing(seat) };
    },
    points(playerId) {
      const way = places.get(playerId)?.way;
      return way ? accuracyOf(round, way) : 0;
    },
    leaders,
  };
}

export function targetReplay(round: Target): TargetReplay {
  const { tiles, signs, target, best, settings } = round;
  const players = [...placesOf(round).values()].map(({ id, way, place }) => ({
    playerId: id,
    ...way,
    accuracy: accuracyOf(round, way),
    place,
  }));
  return { game: "target", level: settings.level, tiles, signs, target, best, players };
}

export function showTarget(
  replay: TargetReplay,
  { viewerId, moves, places, aliasOf }: ReplayAudience,
): TargetReplay {
  const { game, level, tiles, signs, target, best } = replay;
  const players = replay.players
    .filter(({ playerId }) => moves === "all" || playerId === viewerId)
    .map(({ playerId, steps, value, accuracy, place }) => ({
      playerId: aliasOf(playerId),
      steps,
      value,
      accuracy,
      place: places > 0 ? place : undefined,
    }));
  return { game, level, tiles, signs, target, best, players };
}
