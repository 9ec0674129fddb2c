// The package's users get a game with every member present, whichever capabilities it really has.

import { rulesText } from "@numberhall/messages";
import { earliest } from "../core/clock.ts";
import { accept, refuse, type Decision } from "../core/decision.ts";
import type { Absence, Deal, Moment } from "../core/game.ts";
import { findById } from "../core/keyed.ts";
import type { Entrant, Finish, Withdrawal } from "../core/player.ts";
import type { Random } from "../core/random.ts";
import type { Race } from "../games/guess/race.ts";
import * as registry from "../games/registry.ts";
import { inEnglish, type Advice } from "./english.ts";

export type HoldUp = Absence;

/** The types that one game brings. All are plain JSON. */
export interface GameTypes {
  settings: { readonly countdownSeconds: number };
  round: unknown;
  event: unknown;
  memory: unknown;
  result: unknown;
  shared: object;
  own: { endsAt: number | null };
  score: Finish;
  replay: unknown;
}

export type TypesOf = { [Name in registry.GameName]: Pick<registry.TypesOf[Name], keyof GameTypes> };
export type AnyGame = TypesOf[registry.GameName];

/** A game is a set of pure functions. Only `apply` and `begin` make state. */
export interface Game<T extends GameTypes> {
  parseSettings(input: object): Decision<T["settings"]>;
  fillSettings(settings: T["settings"], entrants: readonly Entrant[]): T["settings"];
  vary?(settings: T["settings"], index: number, random: Random): { settings: T["settings"]; intro: string };

  deal(settings: T["settings"], deal: Deal<T["memory"]>): Decision<T["round"]>;
  begin(round: T["round"], at: number): T["round"];
  apply(round: T["round"], event: T["event"]): T["round"];
  isOver(round: T["round"]): boolean;
  isIn(round: T["round"], playerId: string): boolean;

  move(
    round: T["round"],
    playerId: string,
    value: unknown,
    moment: Moment,
  ): Decision<{ event: T["event"]; result: T["result"] }>;
  admit(round: T["round"], entrant: Entrant, moment: Moment): T["event"] | null;
  withdraw(
    round: T["round"],
    playerId: string,
    why: Withdrawal,
    cause?: { at: number; by?: string },
  ): T["event"] | null;
  stop(round: T["round"], hostId: string): T["event"];
  dropClock(): T["event"];

  dueAt(round: T["round"]): number | null;
  tick(round: T["round"], moment: Moment): T["event"] | null;
  readonly patienceMs: number;
  holdUps(round: T["round"], awaySince: (playerId: string) => number | null): HoldUp[];

  leaders(round: T["round"]): readonly string[];
  points(round: T["round"]): ReadonlyMap<string, number>;
  settlesMatch(round: T["round"], points: ReadonlyMap<string, number>, roundsLeft: number): boolean;
  remember(round: T["round"], memory: T["memory"] | null): T["memory"];

  sharedView(round: T["round"], listedIds: readonly string[]): T["shared"];
  ownView(round: T["round"], viewerId: string, followedId: string | null): T["own"];
  /** Whether a viewer's own view or points differ between two states of one round. */
  concerns(before: T["round"], after: T["round"], viewerId: string): boolean;
  advise(round: T["round"], playerId: string): Decision<Advice>;

  scores(round: T["round"], event: T["event"]): T["score"][];
  finishes(round: T["round"]): Finish[];
  replay(round: T["round"]): T["replay"];
}

/** Whether two lists hold the very same item under this id, or neither holds one. */
export function isSameById(
  before: readonly { readonly id: string }[],
  after: readonly { readonly id: string }[],
  id: string,
): boolean {
  return findById(before, id) === findById(after, id);
}

function raceConcerns(before: Race, after: Race, viewerId: string): boolean {
  return (
    before.clock !== after.clock ||
    before.hits !== after.hits ||
    before.ended !== after.ended ||
    !isSameById(before.racers, after.racers, viewerId)
  );
}

function complete(name: registry.GameName): Game<AnyGame> {
  const game = registry.gameNamed(name);
  const { clocks, bots, absences, pairing, records } = game;
  const twist = game.twist?.bind(game);
  return {
    parseSettings: (input) => game.parseSettings(input),
    fillSettings: (settings, entrants) => game.fillSettings?.(settings, entrants) ?? settings,
    ...(twist && {
      vary(...given) {
        const { settings, intro } = twist(...given);
        return { settings, intro: rulesText(intro) };
      },
    }),
    deal: (...given) => game.deal(...given),
    begin: (...given) => game.begin(...given),
    apply: (...given) => game.apply(...given),
    isOver: (round) => game.isOver(round),
    isIn: (...given) => game.isIn(...given),
    move: (...given) => game.move(...given),
    admit: (...given) => game.admit?.(...given) ?? null,
    withdraw: (...given) => game.withdraw(...given),
    stop: (...given) => game.stop(...given),
    dropClock() {
      if (!clocks) throw new Error(`The game ${name} has no clock.`);
      return clocks.remove();
    },
    dueAt: (round) => earliest(clocks?.dueAt(round), bots?.dueAt(round)),
    tick: (...given) => clocks?.run(...given) ?? bots?.run(...given) ?? null,
    patienceMs: absences?.patienceMs ?? Infinity,
    holdUps: (...given) => absences?.of(...given) ?? [],
    leaders: (round) => game.views(round).leaders(),
    points(round) {
      const { finishes } = game.result(round);
      // A game that gives places has points only for those who have one, and the best comes first.
      const ids = pairing ? finishes.map(({ playerId }) => playerId) : game.views(round).leaders();
      const earned = new Map(finishes.map(({ playerId, points }) => [playerId, points]));
      return new Map(ids.map((id) => [id, earned.get(id) ?? 0]));
    },
    settlesMatch: (...given) => pairing?.settlesMatch(...given) ?? false,
    remember: (...given) => game.remember?.(...given) ?? null,
    sharedView: (round, listedIds) => game.views(round).shared(listedIds),
    ownView(round, viewerId, followedId) {
      const own = game.views(round).own(viewerId, followedId);
      // `concerns` does not follow other racers' guesses, so a caller that relies on it would show old ones.
      return "rivals" in own ? { ...own, rivals: undefined } : own;
    },
    concerns: (before, after, id) =>
      "racers" in before && "racers" in after ? raceConcerns(before, after, id) : before !== after,
    advise(...given) {
      const advice = game.advise?.(...given) ?? refuse("invalid_request", "error.round.noAdvice");
      return advice.ok ? accept(inEnglish(advice.value)) : advice;
    },
    scores: (...given) => records?.scores(...given) ?? [],
    finishes: (round) =>
      game
        .result(round)
        .finishes.map(({ points, cutShort, rivalId, wasted, habit, feats, ...finish }) => finish),
    replay: (round) => game.result(round).replay,
  };
}

const COMPLETE = Object.fromEntries(registry.GAME_NAMES.map((name) => [name, complete(name)]));

/** Hand a game only the settings, rounds and events that the same game made. */
export function gameNamed(name: registry.GameName): Game<AnyGame> {
  return COMPLETE[name] as Game<AnyGame>;
}
