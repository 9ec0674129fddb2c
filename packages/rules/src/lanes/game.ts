// Runs any game that one player can play alone as a round in lanes, so that no game needs to know about levels.

import { eachAway } from "../core/absences.ts";
import { earliest } from "../core/clock.ts";
import { accept, refuse, type Decision } from "../core/decision.ts";
import type { Action, Game, Moment, RoundResult } from "../core/game.ts";
import { findById } from "../core/keyed.ts";
import { inPlaces } from "../core/places.ts";
import { isLevel } from "../core/player.ts";
import { gameNamed, type AnyGame, type GameName } from "../games/registry.ts";
import { applyLanesEvent, dealLane, withOpenLanes } from "./round.ts";
import type { Lane, Lanes, LanesEvent, Step } from "./round.ts";
import { lanesViews, statusOf } from "./views.ts";

type Solo = Game<AnyGame>;
type LaneTypes = Omit<AnyGame, "round" | "event"> & { round: Lanes; event: LanesEvent };

/** The types of any round that a room can hold, and what the room may ask about one that is dealt. */
export type AnyRound = AnyGame | LaneTypes;
export type RoundRules<T extends AnyRound = AnyRound> = Omit<
  Game<T>,
  "parseSettings" | "deal" | "grading" | "showReplay" | "slides" | "records"
> & { readonly records: Pick<Game<T>["records"], "scores"> };

const MOST_LANES = 2_000;
const PATIENCE_MS = 10_000;

function playingIn(game: Solo, { lanes }: Lanes): Lane[] {
  return lanes.filter((lane) => statusOf(game, lane) === "playing");
}

function lastStep(game: Solo, { id, play, held }: Lane, hostId = ""): Step {
  return {
    id,
    event: (held && game.withdraw(play, id, held.why, held.cause)) ?? game.stop(play, hostId),
  };
}

/** Ends every lane that is not over. Whoever has gone is withdrawn from theirs at last. */
function lastSteps(game: Solo, { lanes }: Lanes, hostId?: string): Step[] {
  return lanes.flatMap((lane) => (game.isOver(lane.play) ? [] : [lastStep(game, lane, hostId)]));
}

/** If these steps leave nobody playing, the lanes that are held end with them. */
function stepping(game: Solo, round: Lanes, steps: readonly Step[]): LanesEvent {
  const event = { type: "steps", steps } as const;
  if (!round.lanes.some(({ held }) => held)) return event;
  const after = applyLanesEvent(game, round, event);
  return playingIn(game, after).length > 0
    ? event
    : { ...event, steps: [...steps, ...lastSteps(game, after)] };
}

function laneOf(game: Solo, round: Lanes, id: string): Decision<Lane> {
  const lane = findById(round.lanes, id);
  if (!lane || lane.held) return refuse("not_your_turn", "error.round.watching");
  return game.isOver(lane.play) ? refuse("wrong_phase", "error.round.over") : accept(lane);
}

function inOwnLane(
  game: Solo,
  action: Action<AnyGame["round"], AnyGame["event"]>,
): Action<Lanes, LanesEvent> {
  return {
    decide(round, id, ...rest) {
      const lane = laneOf(game, round, id);
      const event = lane.ok ? action.decide(lane.value.play, id, ...rest) : lane;
      return event.ok ? accept(stepping(game, round, [{ id, event: event.value }])) : event;
    },
  };
}

/** To its lane, a player's absence is an outage, so a clock that ran out meanwhile is extended. */
function dueSteps(game: Solo, round: Lanes, moment: Moment): Step[] {
  return playingIn(game, round).flatMap(({ id, play, backAt = 0 }) => {
    const event = game.clocks.run(play, { ...moment, servingSince: Math.max(moment.servingSince, backAt) });
    return event ? [{ id, event }] : [];
  });
}

function admit(
  game: Solo,
  ...[round, entrant, { now, random }]: Parameters<Game<LaneTypes>["admit"]>
): LanesEvent | null {
  const own = findById(round.lanes, entrant.id);
  if (own) return own.held && !game.isOver(own.play) ? { type: "release", id: own.id, at: now } : null;
  if (isLevel(entrant.kind) || round.lanes.length >= MOST_LANES) return null;
  const dealt = dealLane(game, round, entrant, random);
  if (!dealt.ok) return null;
  if (round.startedAt === null) return { type: "open", lane: dealt.value };
  // Where one clock runs for the whole round, a latecomer has what is left of it.
  const play = game.begin(dealt.value.play, game.clocks.skip ? now : round.startedAt);
  return { type: "open", lane: { ...dealt.value, play, backAt: now } };
}

/** Every level of a topic can earn the same points. Of those who are level, the more accurate comes first. */
function resultOf(game: Solo, { lanes, topic, blank }: Lanes): RoundResult<LaneTypes> {
  const results = lanes.map(({ id, level, play }) => ({ ...game.result(play), id, level }));
  const finishes = results.flatMap(({ level, finishes: own }) =>
    own.map((finish) => ({ ...finish, practised: { topic, level } })),
  );
  const ranked = inPlaces(
    finishes.filter(({ points }) => points > 0),
    (a, b) => b.points - a.points || (b.accuracy ?? 0) - (a.accuracy ?? 0),
  );
  const places = new Map(ranked.map(({ playerId, place }) => [playerId, place]));
  return {
    finishes: finishes.map((finish) => ({ ...finish, place: places.get(finish.playerId) })),
    replay: game.result(blank).replay,
    lanes: results.map(({ id: playerId, replay }) => ({ playerId, replay })),
  };
}

function wrap(game: Solo): RoundRules<LaneTypes> {
  return {
    begin: (round, at) => ({ ...withOpenLanes(game, round, (play) => game.begin(play, at)), startedAt: at }),
    apply: (round, event) => applyLanesEvent(game, round, event),
    isIn: ({ lanes }, id) => findById(lanes, id) !== undefined,
    isOver: ({ lanes }) => lanes.every(({ play }) => game.isOver(play)),

    move(round, id, value, moment) {
      const lane = laneOf(game, round, id);
      const moved = lane.ok ? game.move(lane.value.play, id, value, moment) : lane;
      if (!moved.ok) return moved;
      const { event, result } = moved.value;
      return accept({ event: stepping(game, round, [{ id, event }]), result });
    },
    actions: Object.fromEntries(
      Object.entries(game.actions ?? {}).map(([name, action]) => [name, inOwnLane(game, action)]),
    ),
    withdraw(round, id, why, cause) {
      const lane = findById(round.lanes, id);
      if (!lane || game.isOver(lane.play)) return null;
      if (why === "resigned" || why === "removed") {
        const event = game.withdraw(lane.play, id, why, cause);
        return event && stepping(game, round, [{ id, event }]);
      }
      if (lane.held) return null;
      const hold = { type: "hold", id, why, cause: cause && { at: cause.at } } as const;
      if (playingIn(game, round).length > 1) return hold;
      return { type: "steps", steps: lastSteps(game, applyLanesEvent(game, round, hold)) };
    },
    stop: (round, hostId) => ({ type: "steps", steps: lastSteps(game, round, hostId) }),
    admit: (...asked) => admit(game, ...asked),
    views: (round, isPlaced) => lanesViews(game, round, isPlaced),
    result: (round) => resultOf(game, round),

    clocks: {
      dueAt: (round) =>
        playingIn(game, round).reduce<number | null>((due, { play, backAt = 0 }) => {
          const own = game.clocks.dueAt(play);
          return earliest(due, own === null ? null : Math.max(own, backAt));
        }, null),
      run(round, moment) {
        const steps = dueSteps(game, round, moment);
        return steps.length > 0 ? stepping(game, round, steps) : null;
      },
      remove: ({ lanes }) =>
        lanes.every(({ play }) => game.clocks.remove(play)) ? { type: "unclock" } : null,
    },
    bots: { dueAt: () => null, run: () => null },
    absences: {
      patienceMs: PATIENCE_MS,
      of: (round, awaySince) => eachAway(playingIn(game, round), awaySince),
    },
    match: { party: [] },
    records: {
      scores: ({ lanes }, event) =>
        (event.type === "steps" ? event.steps : []).flatMap((step) => {
          const lane = findById(lanes, step.id);
          const scores = lane ? game.records.scores(lane.play, step.event) : [];
          // Everyone is first in their own lane.
          return scores.map((score) => ({ ...score, place: undefined }));
        }),
    },
    moveCost: ({ lanes }) =>
      Math.ceil(lanes.reduce((sum, { play }) => sum + (game.moveCost?.(play) ?? 1), 0) / lanes.length),
  };
}

const wrapped = new Map<GameName, RoundRules<LaneTypes>>();

/** The rules for a round of this game that `dealLanes` dealt. */
export function inLanes(name: GameName): RoundRules {
  const rules = wrapped.get(name) ?? wrap(gameNamed(name));
  wrapped.set(name, rules);
  return rules;
}
