// A round in lanes: each player has a solo round of the same game, at their own level and their own pace.

import { unknownEvent, type Deal, type Game } from "../core/game.ts";
import { accept, refuse, type Decision } from "../core/decision.ts";
import { changeById } from "../core/keyed.ts";
import { isLevel, STAND_IN, type Entrant, type Withdrawal } from "../core/player.ts";
import { randomHex, type Random } from "../core/random.ts";
import { secretRandom } from "../core/secret-random.ts";
import type { Practised } from "../core/topics.ts";
import type { AnyGame } from "../games/registry.ts";

export interface Lane {
  /** Its player's id. */
  readonly id: string;
  readonly level: number;
  readonly play: AnyGame["round"];
  /** Its player has gone. A solo round would end at that, so the game is not told while they can still come back. */
  readonly held?: { readonly why: Withdrawal; readonly cause?: { at: number } };
  /** When they last came back. */
  readonly backAt?: number;
}

/** Who plays what. `level` is for anyone who has none in `levels`. */
export interface LaneLevels extends Practised {
  /** By player, including those who may come late. */
  readonly levels: Readonly<Record<string, number>>;
  /** For each level, from the first. */
  readonly settings: readonly AnyGame["settings"][];
}

export interface Lanes extends LaneLevels, Pick<Deal<never>, "proofId" | "number" | "company" | "calm"> {
  readonly lanes: readonly Lane[];
  /** A round that never begins. Whoever has no lane is shown it, so that every view has the game's usual fields. */
  readonly blank: AnyGame["round"];
  readonly startedAt: number | null;
  readonly isUnclocked?: true;
}

/** One of the game's own events, in one lane. */
export interface Step {
  readonly id: string;
  readonly event: AnyGame["event"];
}

export type LanesEvent =
  | { type: "steps"; steps: readonly Step[] }
  | ({ type: "hold"; id: string } & Required<Lane>["held"])
  | { type: "release"; id: string; at: number }
  | { type: "open"; lane: Lane }
  | { type: "unclock" };

export function isInLanes(round: object): round is Lanes {
  return "lanes" in round;
}

function dealSolo(
  game: Game<AnyGame>,
  { proofId, number, company, calm, settings }: Omit<Lanes, "lanes" | "blank">,
  level: number,
  entrant: Entrant,
  random: Random,
): Decision<AnyGame["round"]> {
  const chosen = settings[level - 1];
  if (!chosen) throw new RangeError(`A topic has no level ${level}.`);
  return game.deal(chosen, {
    ...{ proofId, number, company, calm, entrants: [entrant], sides: [[entrant]], pairs: [] },
    ...{ points: new Map(), turnsOwed: new Map(), memory: null, seen: [] },
    // A board lists a win under its difficulty.
    unranked: "unlisted",
    // Each lane takes the same amount of chance, so that no lane depends on another's level.
    random: secretRandom(randomHex(random)),
  });
}

function unclocked(game: Game<AnyGame>, play: Lane["play"]): Lane["play"] {
  const event = game.clocks.remove(play);
  return event ? game.apply(play, event) : play;
}

export function dealLane(
  game: Game<AnyGame>,
  round: Omit<Lanes, "lanes" | "blank">,
  entrant: Entrant,
  random: Random,
): Decision<Lane> {
  const level = round.levels[entrant.id] ?? round.level;
  const dealt = dealSolo(game, round, level, entrant, random);
  if (!dealt.ok) return dealt;
  const play = round.isUnclocked ? unclocked(game, dealt.value) : dealt.value;
  return accept({ id: entrant.id, level, play });
}

/** The server's bots have no level, and sit the round out. */
export function dealLanes(
  game: Game<AnyGame>,
  levels: LaneLevels,
  { proofId, number, company, calm, entrants, random }: Deal<AnyGame["memory"]>,
): Decision<Lanes> {
  const round = { ...levels, proofId, number, company, calm, startedAt: null };
  const lanes: Lane[] = [];
  for (const entrant of entrants.filter(({ kind }) => !isLevel(kind))) {
    const lane = dealLane(game, round, entrant, random);
    if (!lane.ok) return lane;
    lanes.push(lane.value);
  }
  if (lanes.length === 0) return refuse("not_enough_players", "error.guess.noPlayers");
  const blank = dealSolo(game, round, levels.level, STAND_IN, random);
  return blank.ok ? accept({ ...round, lanes, blank: blank.value }) : blank;
}

/** The round with a change to each lane that is not over. */
export function withOpenLanes(
  game: Game<AnyGame>,
  round: Lanes,
  change: (play: Lane["play"]) => Lane["play"],
): Lanes {
  const lanes = round.lanes.map((lane) =>
    game.isOver(lane.play) ? lane : { ...lane, play: change(lane.play) },
  );
  return { ...round, lanes };
}

function withLane(round: Lanes, id: string, change: (lane: Lane) => Partial<Lane>): Lanes {
  return { ...round, lanes: changeById(round.lanes, id, (lane) => ({ ...lane, ...change(lane) })) };
}

function withSteps(game: Game<AnyGame>, round: Lanes, steps: readonly Step[]): Lanes {
  const [first, second] = steps;
  if (first && !second)
    return withLane(round, first.id, ({ play }) => ({ play: game.apply(play, first.event) }));
  const events = new Map(steps.map(({ id, event }) => [id, event]));
  const lanes = round.lanes.map((lane) => {
    const event = events.get(lane.id);
    return event ? { ...lane, play: game.apply(lane.play, event) } : lane;
  });
  return { ...round, lanes };
}

export function applyLanesEvent(game: Game<AnyGame>, round: Lanes, event: LanesEvent): Lanes {
  switch (event.type) {
    case "steps":
      return withSteps(game, round, event.steps);
    case "hold":
      return withLane(round, event.id, () => ({ held: { why: event.why, cause: event.cause } }));
    case "release":
      return withLane(round, event.id, () => ({ held: undefined, backAt: event.at }));
    case "open":
      return { ...round, lanes: [...round.lanes, event.lane] };
    case "unclock":
      return {
        ...withOpenLanes(game, round, (play) => unclocked(game, play)),
        isUnclocked: true,
      };
    default:
      return unknownEvent(event);
  }
}
