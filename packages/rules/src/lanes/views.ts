// What is seen of a round in lanes. A lane goes only to its player, and nothing that others get depends on its level.

import type { IsPlaced } from "../core/calm.ts";
import { wholeView, type Game, type Views } from "../core/game.ts";
import { findById } from "../core/keyed.ts";
import type { AnyGame } from "../games/registry.ts";
import type { Lane, Lanes } from "./round.ts";

/** What a round's view has besides the game's fields, if it is played in lanes. */
export interface LanesView {
  /** Set in a round in lanes, where each pupil plays alone at their own level. */
  lanes?: {
    /** How many are still playing, and how many have come to their end. */
    playing: number;
    done: number;
    /** For someone who may see everyone's moves: who is still playing, among the listed players. */
    playingIds?: string[];
    /** Once it is over, how all lanes' answers together fell into the game's kinds, in percent. */
    answers?: { kind: string; percent: number }[];
  };
  /**
   * The rest of a lane's `round` is that of a solo round, which can end while `phase` is still `playing`. Until `results`,
   * its `settings` are its own too. A viewer who has no lane gets the fields of a round that has not begun.
   */
  lane?: "playing" | "done" | "out";
}

/** Of fewer players, one could work out another's answers from the total. */
const FEWEST_COUNTED = 3;

interface Shown {
  readonly view: AnyGame["own"] & LanesView;
  readonly points: number;
  readonly credit: number;
}

const knownLanes = new WeakMap<Lane, Shown>();
const knownBlanks = new WeakMap<object, AnyGame["own"]>();

/** A move changes one lane, so the views of all the others are kept. */
function shown(game: Game<AnyGame>, lane: Lane): Shown {
  let known = knownLanes.get(lane);
  if (!known) {
    const [views, status] = [game.views(lane.play), statusOf(game, lane)];
    const view = { ...wholeView(views, lane.id, [lane.id]), lane: status };
    known = { view, points: views.points(lane.id), credit: views.credit?.(lane.id) ?? 0 };
    knownLanes.set(lane, known);
  }
  return known;
}

export function statusOf(game: Game<AnyGame>, { held, play }: Lane): Required<LanesView>["lane"] {
  return held ? "out" : game.isOver(play) ? "done" : "playing";
}

/** Each player weighs the same, since the number of their answers could tell of their level. */
function answersIn(game: Game<AnyGame>, { lanes }: Lanes): Required<LanesView>["lanes"]["answers"] {
  const shares = new Map<string, number>();
  let players = 0;
  for (const { play } of lanes) {
    const counts = Object.entries(game.countAnswers?.(play) ?? {});
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    if (total === 0) continue;
    players++;
    for (const [kind, count] of counts) shares.set(kind, (shares.get(kind) ?? 0) + count / total);
  }
  if (players < FEWEST_COUNTED) return undefined;
  // Rounding the running sum keeps the total at 100, and steps of five keep the shares from being taken apart.
  let [sum, given] = [0, 0];
  return [...shares].map(([kind, share]) => {
    sum += share / players;
    const percent = Math.round(20 * sum) * 5 - given;
    given += percent;
    return { kind, percent };
  });
}

export function lanesViews(
  game: Game<AnyGame>,
  round: Lanes,
  isPlaced?: IsPlaced,
): Views<AnyGame["shared"], AnyGame["own"]> {
  let summary: LanesView["lanes"];
  let watched: AnyGame["own"] | undefined;
  const summarise = (): Required<LanesView>["lanes"] => {
    const statuses = round.lanes.map((lane) => statusOf(game, lane));
    const [playing = 0, done = 0] = ["playing", "done"].map(
      (wanted) => statuses.filter((status) => status === wanted).length,
    );
    return { playing, done, answers: playing === 0 ? answersIn(game, round) : undefined };
  };
  const watch = (): AnyGame["own"] => {
    const blank = knownBlanks.get(round.blank) ?? wholeView(game.views(round.blank), "");
    knownBlanks.set(round.blank, blank);
    // In a game of stages each lane has its own clock, and the round as a whole has none.
    const playing = game.clocks.skip ? [] : round.lanes.filter((lane) => statusOf(game, lane) === "playing");
    const ends = playing.flatMap((lane) => shown(game, lane).view.endsAt ?? []);
    return { ...blank, endsAt: ends.length > 0 ? Math.max(...ends) : null };
  };
  const isPlaying = (id: string): boolean => {
    const lane = findById(round.lanes, id);
    return lane !== undefined && statusOf(game, lane) === "playing";
  };
  return {
    shared({ moves }, listedIds) {
      summary ??= summarise();
      const view: LanesView = {
        lanes: moves === "all" ? { ...summary, playingIds: listedIds.filter(isPlaying) } : summary,
      };
      // The game's shared fields differ from lane to lane, so they come with the own view.
      return view as AnyGame["shared"];
    },
    own({ viewerId }) {
      const lane = findById(round.lanes, viewerId);
      if (!lane) return (watched ??= watch());
      const { view } = shown(game, lane);
      // Even a first place among one is a place.
      return isPlaced?.(viewerId) === false
        ? ({
            ...wholeView(game.views(lane.play, isPlaced), viewerId, [viewerId]),
            lane: view.lane,
          } as typeof view)
        : view;
    },
    points(playerId) {
      const lane = findById(round.lanes, playerId);
      return lane ? shown(game, lane).points : 0;
    },
    credit(playerId) {
      const lane = findById(round.lanes, playerId);
      return lane ? shown(game, lane).credit : 0;
    },
    leaders: () => [],
  };
}
