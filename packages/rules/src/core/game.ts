import type { Time } from "./clock.ts";
import type { Decision } from "./decision.ts";
import type { Random } from "./random.ts";

export const LEVELS = ["easy", "medium", "perfect"] as const;
export type Level = (typeof LEVELS)[number];

/** A person, a program that declared itself with `bot: true`, or the server's bot at a level. */
export type Kind = "person" | "script" | Level;

export function isLevel(kind: Kind): kind is Level {
  return kind !== "person" && kind !== "script";
}

export interface Entrant {
  readonly id: string;
  readonly kind: Kind;
}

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
  /** Why nothing in this round can reach the global boards, if that is so. */
  readonly unranked: "practice" | "unlisted" | null;
  readonly random: Random;
}

/** A player's finished part in a round, in the words that history and exports share. */
export interface Finish {
  readonly playerId: string;
  readonly outcome: "won" | "lost" | "drew" | "unfinished";
  readonly moves: number;
  readonly place?: number;
  readonly timeMs?: number;
}

export interface Advice {
  value: number;
  reason: string;
}

/** The types that one game brings. All are plain JSON. */
export interface GameTypes {
  settings: { readonly countdownSeconds: number };
  round: unknown;
  event: unknown;
  memory: unknown;
  /** What a move is answered with. */
  result: unknown;
  /** What everyone may see. */
  shared: object;
  /** What one viewer sees besides. No game may use a key here that any game uses in `shared`. */
  own: { endsAt: number | null };
  /** A player's finish as the boards take it. */
  score: Finish;
  /** A finished round with nothing hidden. */
  replay: unknown;
}

/** A game is a set of pure functions that the room runs. Only `apply` and `begin` make state. */
export interface Game<T extends GameTypes> {
  parseSettings(input: object): Decision<T["settings"]>;
  /** The settings as they would apply to these entrants, with every default filled in. */
  fillSettings(settings: T["settings"], entrants: readonly Entrant[]): T["settings"];
  /** The twist for one round of a Mixed match, for a game that has them. */
  vary?(settings: T["settings"], index: number, random: Random): { settings: T["settings"]; intro: string };

  deal(settings: T["settings"], deal: Deal<T["memory"]>): Decision<T["round"]>;
  /** The countdown is over: clocks start at `at`. */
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
  /** A player arrives, or comes back, during the round. */
  admit(round: T["round"], entrant: Entrant, moment: Moment): T["event"] | null;
  /** A player stops taking part. */
  withdraw(
    round: T["round"],
    playerId: string,
    why: Withdrawal,
    cause?: { at: number; by?: string },
  ): T["event"] | null;
  /** The host ends the round. */
  stop(round: T["round"], hostId: string): T["event"];
  dropClock(): T["event"];

  /** When a clock or a bot next needs `tick`. */
  dueAt(round: T["round"]): number | null;
  tick(round: T["round"], moment: Moment): T["event"] | null;
  /** How long an away player may hold up the others. */
  readonly patienceMs: number;
  /** The away players whom the round is waiting for, each with when that wait began. */
  holdUps(round: T["round"], awaySince: (playerId: string) => number | null): HoldUp[];

  /** Players who are ahead in this round, best first. */
  leaders(round: T["round"]): readonly string[];
  /** Returning the same map while no points or leaders change saves the room from listing its players again. */
  points(round: T["round"]): ReadonlyMap<string, number>;
  /** Whether the rounds that are left could no longer change who wins the match. */
  settlesMatch(round: T["round"], points: ReadonlyMap<string, number>, roundsLeft: number): boolean;
  remember(round: T["round"], memory: T["memory"] | null): T["memory"];

  sharedView(round: T["round"], listedIds: readonly string[]): T["shared"];
  ownView(round: T["round"], viewerId: string, followedId: string | null): T["own"];
  /** Whether a viewer's own view or points may differ between two states of one round. True is always safe. */
  concerns(before: T["round"], after: T["round"], viewerId: string): boolean;
  advise(round: T["round"], playerId: string): Decision<Advice>;

  /** The finishes that `event` made final, given the round after it. Each is reported once. */
  scores(round: T["round"], event: T["event"]): T["score"][];
  finishes(round: T["round"]): Finish[];
  replay(round: T["round"]): T["replay"];
}

export type Withdrawal = "left" | "resigned" | "away" | "removed";

export interface HoldUp {
  readonly playerId: string;
  readonly since: number;
}
