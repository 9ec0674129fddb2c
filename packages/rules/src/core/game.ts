// What a room needs from a game. Every function here is pure: time and chance come in as arguments.

import type { Message } from "@numberhall/messages";
import type { Time } from "./clock.ts";
import type { Decision } from "./decision.ts";
import type { Random } from "./random.ts";
import type { Records, RecordTypes } from "./records.ts";
import type { Entrant, RoundFinish, Withdrawal } from "./player.ts";

export interface Moment extends Time {
  readonly random: Random;
}

/** Everything that a game may know when a round is dealt. */
export interface Deal<Memory> {
  readonly code: string;
  readonly number: number;
  /** In order of joining. */
  readonly entrants: readonly Entrant[];
  readonly points: ReadonlyMap<string, number>;
  /** What `remember` returned after the room's last round of this game. */
  readonly memory: Memory | null;
  readonly firstOfMatch: boolean;
  readonly pairAll: boolean;
  /** Two play, and the rest queue to meet the winner. */
  readonly winnerStays?: boolean;
  /** The room's host, if they are here. One who only watches is not among the entrants. */
  readonly host?: Entrant;
  /** Why nothing in this round can reach the global boards, if that is so. */
  readonly unranked: "practice" | "unlisted" | null;
  readonly random: Random;
}

export interface Advice {
  value: number;
  message: Message;
}

/** The types that one game brings. All are plain JSON, and those of a capability that it lacks are `never`. */
export interface GameTypes extends RecordTypes {
  settings: { readonly countdownSeconds: number };
  round: unknown;
  event: unknown;
  /** What a move is answered with. It is never null. */
  result: unknown;
  /** What everyone may see. */
  shared: object;
  /** What one viewer sees besides. It wins over a key of `shared`, which must then stay the same for a whole round. */
  own: { endsAt: number | null };
  /** A finished round with nothing hidden. It holds player ids only as values, never as keys. */
  replay: unknown;
  /** For `remember`. */
  memory: unknown;
}

/** What players see of one state of a round. Work that all of its viewers share is done once, before these. */
export interface Views<T extends GameTypes> {
  /** `formerIds` were dealt in, and have since left the room or become spectators. */
  shared(listedIds: readonly string[], formerIds?: readonly string[]): T["shared"];
  own(viewerId: string, followedId: string | null): T["own"];
  /** What a player has earned in this round so far. */
  points(playerId: string): number;
  /** The players who are ahead, best first. A room that is too large to list shows these. */
  leaders(): readonly string[];
}

/** How a round ended. */
export interface RoundResult<T extends GameTypes> {
  readonly finishes: readonly RoundFinish[];
  readonly replay: T["replay"];
}

/** Work that happens at a time of its own, without a request. */
export interface Timed<T extends GameTypes> {
  dueAt(round: T["round"]): number | null;
  /** It is called until it returns null, so each event must move `dueAt` on. */
  run(round: T["round"], moment: Moment): T["event"] | null;
}

/** A player who is away while the round cannot go on without them. */
export interface Absence {
  readonly playerId: string;
  readonly since: number;
}

/** One kind of round in a Party match. */
export interface PartyKind {
  readonly name: string;
  /** How many rounds of it suit a match of this many players, besides the finale. */
  quota(players: number): number;
  /** Whether it can be the finale, which anyone must be able to win with care alone. */
  readonly finale?: true;
  /** Settings as `parseSettings` takes them, and the line that introduces them. */
  plan(random: Random): { settings: object; intro: Message };
}

/** A round that a lesson or a group's challenge can be made of. */
export interface Exercise {
  /** Stored lessons hold it, so it must not change. */
  readonly name: string;
  readonly title: Message;
  /** As `parseSettings` takes them, for a class that plays together. */
  readonly together: object;
  /** The same for one player in their own time. Only a graded round without a clock can have these. */
  readonly alone?: object;
}

/** What every game has. Only `begin` and `apply` make a new state; the rest decide on events. */
export interface GameCore<T extends GameTypes> {
  parseSettings(input: object): Decision<T["settings"]>;
  deal(settings: T["settings"], deal: Deal<T["memory"]>): Decision<T["round"]>;
  /** The countdown is over, and clocks start at `at`. */
  begin(round: T["round"], at: number): T["round"];
  /** Ends in `unknownEvent` for an event that it does not know. */
  apply(round: T["round"], event: T["event"]): T["round"];

  move(
    round: T["round"],
    playerId: string,
    value: unknown,
    moment: Moment,
  ): Decision<{ event: T["event"]; result: T["result"] }>;
  /** A player stops taking part. Null if they were not playing. */
  withdraw(
    round: T["round"],
    playerId: string,
    why: Withdrawal,
    cause?: { at: number; by?: string },
  ): T["event"] | null;
  /** The host ends the round. */
  stop(round: T["round"], hostId: string): T["event"];

  isIn(round: T["round"], playerId: string): boolean;
  isOver(round: T["round"]): boolean;
  /** If `discreet`, nobody is shown moves that do not bear on their own play. */
  views(round: T["round"], discreet?: boolean): Views<T>;
  result(round: T["round"]): RoundResult<T>;
}

/** What a game may have besides. A room refuses or skips whatever its game lacks. */
export interface Capabilities<T extends GameTypes> {
  /** The game's other kinds of move, by the name that `round:act` gives. Each checks its own `fields`. */
  actions: Readonly<
    Record<
      string,
      {
        decide(
          round: T["round"],
          playerId: string,
          fields: Readonly<Record<string, unknown>>,
          moment: Moment,
        ): Decision<T["event"]>;
      }
    >
  >;
  /** Time limits. `remove` is the host switching them off for the rest of the round, unless it needs them to end. */
  clocks: Timed<T> & { remove(): T["event"]; areNeeded?(round: T["round"]): boolean };
  /** The moves of the server's own bots. */
  bots: Timed<T>;
  /** Withdraws a player who is away once the others have waited `patienceMs` for them. */
  absences: {
    readonly patienceMs: number;
    of(round: T["round"], awaySince: (playerId: string) => number | null): Absence[];
  };
  /** Lets in a player who arrives, or comes back, during the round. */
  admit(round: T["round"], entrant: Entrant, moment: Moment): T["event"] | null;
  /** The best move, for a practice round. */
  advise(round: T["round"], playerId: string): Decision<Advice>;
  /** The settings for one round of a Mixed match, and the line that introduces them. */
  twist(settings: T["settings"], index: number, random: Random): { settings: T["settings"]; intro: Message };
  /** Fills in settings whose defaults depend on who plays. */
  fillSettings(settings: T["settings"], entrants: readonly Entrant[], pairAll?: boolean): T["settings"];
  /** The same round kept off the boards. Null once a person has moved, since they could then pick which rounds count. */
  unlist(round: T["round"]): T["round"] | null;
  /** What the next deal should know of this round and those before it. */
  remember(round: T["round"], memory: T["memory"] | null): T["memory"];
  /** The rounds that a match really needs, for a game in which everyone must have a turn at something. */
  matchLength(asked: number, settings: T["settings"], players: number): number;
  /** How long the results take to unfold. A match waits this much longer before it goes on. */
  revealMs: number;
  /** The kinds of round that the game brings to a Party match. */
  party: readonly PartyKind[];
  exercises: readonly Exercise[];
  /** For a game in which rivals meet in pairs over a match. */
  pairing: {
    /** Whether the rounds that are left could no longer change who wins the match. */
    settlesMatch(round: T["round"], points: ReadonlyMap<string, number>, roundsLeft: number): boolean;
    /** The two who play every round of the match, or null if everyone is paired up. */
    rivals(round: T["round"]): readonly string[] | null;
    /** Finds a place for someone who turns up while a round in which everyone is paired up counts down. */
    seat(round: T["round"], entrant: Entrant): T["round"];
  };
  /** Whether a player knows a secret that others are still looking for. A name that is typed then is shown after the round. */
  isSecretKnown(round: T["round"]): boolean;
  /** What a move costs the server, in ordinary moves. An address's pace counts that many. */
  moveCost(round: T["round"]): number;
  /** For a game that grades its moves, what the host may read out of a finished round. */
  coaching: {
    /** One player's part, with nothing that says whose it was. Null if they had none. */
    excerpt(replay: T["replay"], playerId: string): T["replay"] | null;
    /** Each player's moves as a line of text. */
    moves(replay: T["replay"]): ReadonlyMap<string, string>;
  };
  /** What players' profiles and the boards keep of this game. */
  records: Records<T>;
}

export type Game<T extends GameTypes> = GameCore<T> & Partial<Capabilities<T>>;
