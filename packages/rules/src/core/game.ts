// What a room needs from a game. Every function here is pure: time and chance come in as arguments.

import type { Message } from "@numberhall/messages";
import type { Absence } from "./absences.ts";
import type { Calm, IsPlaced } from "./calm.ts";
import type { Time } from "./clock.ts";
import type { Decision } from "./decision.ts";
import type { MatchRules } from "./match-rules.ts";
import type { Random } from "./random.ts";
import type { Records, RecordTypes } from "./records.ts";
import type { Company, Entrant, Pair, RoundFinish, Withdrawal } from "./player.ts";
import type { LineAnswer } from "./topics.ts";

export interface Moment extends Time {
  readonly random: Random;
}

/** Why nothing in a round can reach the boards or a rating, if that is so. */
export type Unranked = "practice" | "unlisted" | "party" | null;

/** Everything that a game may know when a round is dealt. */
export interface Deal<Memory> {
  /** Random and public. Commitments cover it, so that one round's cannot be passed off as another's. */
  readonly proofId: string;
  readonly number: number;
  /** In order of joining. */
  readonly entrants: readonly Entrant[];
  /** In the match so far. Those whose places the room hides have none. */
  readonly points: ReadonlyMap<string, number>;
  readonly company: Company;
  /** Those whose clock is hidden. In a round of several stages, one that they miss is not held against them. */
  readonly calm?: Calm;
  /** What `remember` has returned in this room. All games share it, so each has keys of its own. */
  readonly memory: Memory | null;
  /** The ids of the prompts that the room, or its group, has seen, the latest last. */
  readonly seen: readonly string[];
  /** Who wrote the `own` setting, which holds a host's questions. */
  readonly authorId?: string;
  /** The entrants, in groups that must not be mixed by a game that has its players work together. */
  readonly sides: readonly (readonly Entrant[])[];
  /** For a game that is played in pairs, who meets whom. */
  readonly pairs: readonly Pair[];
  /** The room's host, if they are here. One who only watches is not among the entrants. */
  readonly host?: Entrant;
  /** How many more turns each is to have, in a match that is made of turns. */
  readonly turnsOwed: ReadonlyMap<string, number>;
  readonly unranked: Unranked;
  readonly random: Random;
}

export interface Advice {
  value: number;
  /** How the value is written, if it is a fraction. */
  label?: string;
  message: Message;
}

/** The types that one game brings. All are plain JSON. */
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
  /** A finished round. */
  replay: unknown;
  /** One picture of a finished round's answers, for a class to talk over. */
  slide: object;
  /** What the game counts in each player's round besides accuracy. */
  figures: object;
  /** For `remember`. */
  memory: object;
}

/** Whom a view or a replay is for. The room's policy decides this, and every game obeys it. */
export interface Audience {
  /** They always see their own part. */
  readonly viewerId: string;
  /** How many places of a ranking they see. Of anyone below, they learn no place, points or accuracy. */
  readonly places: number;
  /** With `own`, they see another player's moves only on a board that they share, or that the whole room plays on. */
  readonly moves: "all" | "own";
}

export const EVERYONE: Audience = { viewerId: "", places: Infinity, moves: "all" };

export interface ReplayAudience extends Audience {
  /** What stands for a player in the replay, since an id would lead to their page and so to their name. */
  readonly aliasOf: (playerId: string) => string;
  /** Whether they get what the fairness check needs. */
  readonly proof: boolean;
  /** They only have the link, and so are shown nothing that a player wrote. */
  readonly isOutsider?: boolean;
  /** The viewer's part goes to the whole room, which must not be able to tell whose it is. */
  readonly isProjected?: boolean;
}

/** What players see of one state of a round. Work that all of its viewers share is done once, before these. */
export interface Views<Shared, Own> {
  /** `formerIds` were dealt in, and have since left the room or become spectators. */
  shared(audience: Audience, listedIds: readonly string[], formerIds?: readonly string[]): Shared;
  own(audience: Audience, followedId: string | null): Own;
  /** What a player has earned in this round so far. It never falls. */
  points(playerId: string): number;
  /** The same as a finish's `credit`, in a game that gives some before the round is over. */
  credit?(playerId: string): number;
  /** The players who are ahead, best first. A room that is too large to list shows these. */
  leaders(): readonly string[];
}

/** The shared and own parts together, for a viewer from whom the room hides nothing: a bot, or a player in a lane. */
export function wholeView<Shared, Own>(
  views: Views<Shared, Own>,
  viewerId: string,
  listedIds: readonly string[] = [],
): Shared & Own {
  const audience = { ...EVERYONE, viewerId };
  return { ...views.shared(audience, listedIds), ...views.own(audience, null) };
}

/** How a round ended, as the game itself assesses it. */
export interface RoundResult<T extends GameTypes> {
  readonly finishes: readonly (RoundFinish & T["figures"])[];
  /** With nothing hidden. Only `showReplay` lets any of it out. */
  readonly replay: T["replay"];
  /** For a round in lanes, each player's own replay. `replay` is then that of a round that nobody played. */
  readonly lanes?: readonly { readonly playerId: string; readonly replay: T["replay"] }[];
  /** Who met whom in the end, latecomers included. */
  readonly pairs?: readonly Pair[];
  /** The ids of the prompts that this round showed, which later deals get in `Deal.seen`. */
  readonly seen?: readonly string[];
}

/** Work that happens at a time of its own, without a request. */
export interface Timed<Round, Event> {
  dueAt(round: Round): number | null;
  /** It is called until it returns null, so each event must move `dueAt` on. */
  run(round: Round, moment: Moment): Event | null;
}

export interface Action<Round, Event> {
  /** `isClean` is the filter for names, which any text that others will read must pass. */
  decide(
    round: Round,
    playerId: string,
    fields: Readonly<Record<string, unknown>>,
    moment: Moment,
    isClean: (text: string) => boolean,
  ): Decision<Event>;
}

/** What keeps the answers on a slide from being anyone's. */
export interface SlideTerms {
  /** The room knows how those in this many places did. */
  readonly places: number;
  /** Who can take one of those places, if not everyone. */
  readonly isPlaced?: IsPlaced;
  /** An answer is shown only among at least this many of its kind. */
  readonly fewest: number;
}

/** Only `begin` and `apply` make a new state; the rest decide on events. */
export interface Game<T extends GameTypes> {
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
  /** Lets in a player who arrives, or comes back, during the round. Null if there is no place for them. */
  admit(
    round: T["round"],
    entrant: Entrant,
    moment: Moment,
    isOnSide?: (playerId: string) => boolean,
  ): T["event"] | null;

  isIn(round: T["round"], playerId: string): boolean;
  isOver(round: T["round"]): boolean;
  /** With `isPlaced`, anyone for whom it does not hold has no place, and the others' places close up. */
  views(round: T["round"], isPlaced?: IsPlaced): Views<T["shared"], T["own"]>;
  result(round: T["round"]): RoundResult<T>;
  /** Builds, field by field, what an audience may see of a finished round. Null if that is nothing. */
  showReplay(replay: T["replay"], audience: ReplayAudience): T["replay"] | null;
  /** A finished round's answers for a lesson's big screen. They hold no id, and their order follows from their values alone. */
  slides(round: T["round"], terms: SlideTerms): T["slide"][];

  /** Time limits. */
  readonly clocks: Timed<T["round"], T["event"]> & {
    /** Switches them off for the rest of the round. Null if the round needs them to end. */
    remove(round: T["round"]): T["event"] | null;
    /** In a round of several stages, ends this one. That counts against nobody whom it cuts off. */
    skip?(round: T["round"], moment: Moment): T["event"];
  };
  /** The moves of the server's own bots. */
  readonly bots: Timed<T["round"], T["event"]>;
  /** A player who is away is withdrawn once the others have waited `patienceMs` for them. */
  readonly absences: {
    readonly patienceMs: number;
    of(round: T["round"], awaySince: (playerId: string) => number | null): Absence[];
  };
  readonly match: MatchRules<T["settings"], T["round"]>;
  /** What players' profiles and the boards keep of this game. */
  readonly records: Records<T>;

  /** The game's other kinds of move, by the name that `round:act` gives. Each checks its own `fields`. */
  readonly actions?: Readonly<Record<string, Action<T["round"], T["event"]>>>;
  /** For a game whose finishes have an accuracy. Reports, reviews, progress and exports follow from it. */
  readonly grading?: {
    /** The names of the game's figures, in the order in which an export has them. */
    readonly figures: readonly string[];
    /** A pupil whose accuracy stays under this needs help. */
    readonly helpBelow: number;
    /** Each player's moves as a line of text. */
    movesText(replay: T["replay"]): ReadonlyMap<string, string>;
    /** A player's answers on a number line, in which misconceptions show. Null stands for a question that they did not answer. */
    lineAnswers?(replay: T["replay"], playerId: string): (LineAnswer | null)[];
  };
  /** The best move, for a practice round. `fields` are the request's, for a game that is played on the device between moves. */
  advise?(round: T["round"], playerId: string, fields: Readonly<Record<string, unknown>>): Decision<Advice>;
  /** The same round kept off the boards. Null once a person has moved, since they could then pick which rounds count. */
  unlist?(round: T["round"]): T["round"] | null;
  /** The same round once this member has paused it. Time to think must not improve a place on a board, or a rating. */
  notePause?(round: T["round"], byId: string): T["round"];
  /** For a game in which some are done while others play on. Those who are done back who will win next. */
  readonly backing?: {
    /** Who is still playing for a win. */
    contenders(round: T["round"]): readonly string[];
    hasWon(round: T["round"], playerId: string): boolean;
  };
  /** For a game that is played in lanes: how many of a solo round's answers were of each kind. No kind may belong to one level. */
  countAnswers?(round: T["round"]): Readonly<Record<string, number>>;
  /** What the next deal should know of this round and those before it. */
  remember?(round: T["round"], memory: T["memory"] | null): T["memory"];
  /** Whether a player knows a secret that others are still looking for. A name that is typed then is shown after the round. */
  isSecretKnown?(round: T["round"]): boolean;
  /** What a move costs the server, in ordinary moves. An address's pace counts that many. */
  moveCost?(round: T["round"]): number;
}

/** Stored data that only a later release understands. Whoever meets it must leave it alone, and never guess. */
export class NewerDataError extends Error {}

/** Ends a switch over events. The type check makes sure that every known event has a case before it. */
export function unknownEvent(_event: never): never {
  throw new NewerDataError("A log holds an event that this release does not know.");
}
