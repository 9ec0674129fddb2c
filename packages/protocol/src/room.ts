import type { Message } from "@numberhall/messages";
import type {
  AnyGame,
  Challenge,
  Character,
  GameName,
  LanesView,
  Level,
  PlayedRound,
  TeamId,
  Title,
  TypesOf,
} from "@numberhall/rules";
import type { Backing, Introduction, Pause, Skip } from "./flow.ts";
import type { GroupSummary, LessonName } from "./groups.ts";
import type { Discussion, LessonNotes } from "./lessons.ts";
import type { Team, TeamsShown } from "./teams.ts";

export const EMOJI = ["👏", "🎉", "😮", "😂", "🤔"] as const;

export type Phase = "lobby" | "countdown" | "playing" | "results";
export type Role = "player" | "spectator";

/** What the host decides about a room, whichever game it plays. */
export interface RoomOptions {
  /** Nobody new may join. Members can always return. */
  locked: boolean;
  /** Someone who arrives during a race joins it, or else waits for the next round. */
  lateJoin: boolean;
  /** Results and names may reach the boards and replays. Switching it off counts at once until the round's first move. */
  listed: boolean;
  /** `generated` replaces every name with one like "Plucky Otter". */
  names: "typed" | "generated";
  /** Members can send emoji. */
  reactions: boolean;
  /** Rounds in a match. Two players of Sum-15 stop once the rest cannot change the winner. */
  rounds: number;
  /** Each round of the race has a twist. */
  mixed: boolean;
  /** A match goes on by itself a few seconds after each round's reveal, or with `host`, on `round:start`. */
  advance: "auto" | "host";
  /** Sum-15 seats the first two players, pairs up everyone, or lets the winner stay on. */
  pairing: "one" | "all" | "winner";
  /** A Party match, of 9 rounds unless `rounds` is set. The server chooses each round's game, in place of `mixed` and `pairing`. */
  party?: boolean;
  /** Unranked, with advice on request. For one person, alone or with the server's bots. */
  practice: boolean;
  /** It makes the host the room's teacher, who is never replaced while away and can always take the room back. */
  classroom: boolean;
  /** A locked room lets in the next person who asks, and then switches this off. */
  admitOne?: boolean;
  /** A lesson's practice rounds are played at each pupil's own level, as its check is. */
  ownLevels?: boolean;
  /** How many teams play, or 0. While there are any, `pairing` is `all`. A change keeps the match, and counts from the next round. */
  teams: number;
}

export const DEFAULT_OPTIONS: RoomOptions = {
  locked: false,
  lateJoin: true,
  listed: true,
  names: "typed",
  reactions: true,
  rounds: 1,
  mixed: false,
  advance: "auto",
  pairing: "one",
  practice: false,
  classroom: false,
  teams: 0,
};

/**
 * What someone may do in a room, besides playing:
 * - `run`: start and end rounds.
 * - `configure`: change the rules, add and remove bots, rename others, search members, and hand the room over.
 * - `remove`: remove a person, and rename the teacher.
 * - `read-results`: export, report and review, know who came under which name, and keep the room as a group.
 * - `skip-filter`: give a name that the filter refuses. A pupil never has it.
 * - `rename-self`: change one's own name.
 */
export const RIGHTS = ["run", "configure", "remove", "read-results", "skip-filter", "rename-self"] as const;
export type Right = (typeof RIGHTS)[number];

/** The part of a room's policy that its screens follow. */
export interface RoomPolicy {
  /** A screen that players can see shows this many places of a ranking. Left out, it shows all. */
  placesShown?: number;
  /** The podium and the big screen's standings place only this many, even where the view holds more. Left out, they place everyone. */
  placesOnStage?: number;
  /** In a class, how much of the teams' standings pupils and the big screen get. */
  teamsShown?: TeamsShown;
  /** This view holds only those places and the viewer's own, in its standings, titles, scores and calls. */
  partial?: true;
  /** The group's list says who is expected, who teaches and what each is called, so the host chooses none of that. */
  followsRoster: boolean;
  /** The group's own link goes with the room's, so that a newcomer can join both. */
  invitesToGroup: boolean;
}

export interface Player {
  id: string;
  /** As typed, but clipped in a room of more than 40. Two players may share it. */
  name: string;
  /** 2, 3… for a later namesake, or a name that looks the same. A second Sam is shown as "Sam (2)". */
  tag?: number;
  /** No two people in a room have the same while any is free. Every bot is `robot`. */
  character: Character;
  bot: boolean;
  /** Only for the server's own bots. */
  level?: Level;
  connected: boolean;
  /** In this match. It is 0 for someone whose place the viewer may not see. */
  points: number;
  /** Only for those who teach: this pupil has calm mode, and so no place. */
  unplaced?: true;
}

/** Someone in a room, as its host may know them. */
export interface FoundMember extends Player {
  /** Someone who has left is found for as long as they have a place on the room's screens. */
  role: Role | "left";
  teamId?: TeamId;
  /** Their first name in this room, if it was another. */
  joinedAs?: string;
}

/** "Sam", "Sam (2)". */
export function shownName({ name, tag }: Pick<Player, "name" | "tag">): string {
  return tag ? `${name} (${tag})` : name;
}

/** A player's place in the match, from its finished rounds. Equal points share a place. */
export interface MatchStanding {
  /** What the latest finished round added. */
  gained?: number;
  playerId: string;
  /** The name under which they last played. */
  name: string;
  tag?: number;
  character: Character;
  bot: boolean;
  points: number;
  place: number;
  /** They stopped playing before the match was over. */
  left?: true;
}

export interface Match {
  /** Which round of the match this is, from 1; 0 in the lobby. */
  round: number;
  /** In a match in which everyone has their turns, it follows who is playing. */
  rounds: number;
  /** How many turns each player has in such a match. Once it is over, this is about the next. */
  turns?: number;
  /** The winner stays on until the host ends the match, so `rounds` is always one more. */
  endless?: true;
  over: boolean;
  /** The line that introduces this round's twist, in English and as data. */
  intro?: string;
  introMessage?: Message;
  /** Best first, including those who have since left. Past 100, the leading 100. */
  standings: MatchStanding[];
  /** In a Party match, the kind of this round, and once it is over a title for each of the leading 40 who earned one. */
  kind?: string;
  titles?: Title[];
  /** The level of its game that the round is, if one person plays it alone and it counts for their best. */
  level?: string;
  /** When the next round starts by itself, on the server's clock. */
  nextAt?: number;
  /** One of the match's two rivals, who is away. The next round waits for them. */
  waitingFor?: string;
  /** The strangers who have asked to play again. */
  againIds?: readonly string[];
}

export interface Reaction {
  /** Grows by one with each reaction. */
  id: number;
  playerId: string;
  emoji: string;
}

/** What a player's room for a challenge shows of it. */
export interface RoomChallenge extends Omit<Challenge, "earlier" | "seed"> {
  /** The rounds that are over, in order. Each has its `replayId` once that is stored. */
  played: PlayedRound[];
}

interface RoundBase extends LanesView {
  number: number;
  /** Commitments cover it. It is random, and opens nothing. */
  proofId: string;
  practice: boolean;
  /** When the winner stays on, the first of those who wait. Once the round is over, it begins with the two who play next. */
  queue?: readonly string[];
  /** Whether this round may reach the boards. `options.listed` is about the next one. */
  listed: boolean;
  /** Appears in `results`, once the replay is stored. */
  replayId?: string;
}

/** What members see alike, as far as the room's policy lets each see places and moves. */
export interface SharedRoom<Name extends GameName = GameName> {
  code: string;
  /** It grows with every change. */
  version: number;
  game: Name;
  settings: TypesOf[Name]["settings"];
  options: RoomOptions;
  policy: RoomPolicy;
  /** Made by "Play with anyone": it starts by itself when a second player arrives. */
  public: boolean;
  phase: Phase;
  /** A host who is away for 20 s is replaced by someone who is present, until they return. A teacher never is. */
  hostId: string;
  hostName: string;
  /** Who made this a classroom. Any other host there may only `run` and `configure`. */
  teacherId?: string;
  playerCount: number;
  /** In order of joining. Past 100, the leading 100 and then the viewer. */
  players: Player[];
  /** Those who were dealt into the round and are players no more; past 50, the leading 50. */
  formerPlayers?: Player[];
  spectatorCount: number;
  /** The first few. */
  spectators: Player[];
  /** How many browsers without a seat have been let in as screens, if any. */
  screenCount?: number;
  /** How many more rounds like the last fit in the export before its oldest are forgotten, once that is no more than a match. */
  resultsLeft?: number;
  match: Match;
  /** Always in the same order, and only while there are teams. One that the host has done away with stays for as long as its points do. */
  teams?: Team[];
  introduction?: Introduction;
  pause?: Pause;
  /** What `round:skip` would do now: start the countdown, end Estimate's stage, end the round, or deal the next. */
  skips?: Skip;
  backing?: Backing;
  /** A host has said whether they play, so a big screen need not ask. */
  hostAnswered?: true;
  /** The latest few. */
  reactions: readonly Reaction[];
  round: (RoundBase & TypesOf[Name]["shared"]) | null;
  /** Only in a player's room for a challenge. */
  challenge?: RoomChallenge;
  /** Only the members of this group can come into the room. */
  group?: Pick<GroupSummary, "id" | "kind">;
  /** The host has kept the room as that group, and those who were here may accept with `group:join`. In a class, only they and teachers get it. */
  invite?: { code: string; name: string };
  lesson?: LessonName & { notes?: LessonNotes };
  discussion?: Discussion;
  /** One player's part of a finished round, without their name, which the host has put on the big screen. */
  projected?: AnyGame["replay"];
}

/** What one member sees besides. Its keys and those of `SharedRoom` meet only in `settings` and `round`. */
export interface OwnRoom<Name extends GameName = GameName> {
  /** What only its author is sent. It is there even when empty, so that no patch drops the settings that all share. */
  settings: Partial<TypesOf[Name]["settings"]>;
  you: Player & {
    /** A screen only looks on, and is counted as nobody. */
    role: Role | "screen";
    /** For a screen whose player also has a seat, their role in it. `may` and `inRound` are then theirs. */
    seat?: Role;
    may: readonly Right[];
    /** Calm mode: their view holds no places. It still has deadlines, but their page shows no clock and makes no sound. */
    calm?: true;
    /** The introduction is waiting for them. */
    awaited?: true;
    inRound: boolean;
    standing?: Pick<MatchStanding, "points" | "place">;
    /** What they earned in a Party match that is over. */
    title?: Title;
    teamId?: TeamId;
    /** The team that the running round counts for, or that they finished a match in, if they have been moved since. */
    playedFor?: TeamId;
    /** What this round did to the member's record, such as their rating. It appears once that is stored. */
    remark?: Message;
  };
  /** During the countdown, `endsAt` is when it ends. */
  round: TypesOf[Name]["own"] | null;
}

/** What every game's round has. `endsAt` is on the server's clock, and `remainingMs` is the time left when the view was sent. */
export type RoundOf<Name extends GameName> = NonNullable<SharedRoom<Name>["round"]> &
  TypesOf[Name]["own"] & { remainingMs: number | null };

export interface RoomOf<Name extends GameName> extends Omit<SharedRoom<Name>, "round"> {
  /** The server's clock when this view was sent. */
  now: number;
  you: OwnRoom["you"];
  round: RoundOf<Name> | null;
}

export type Room = { [Name in GameName]: RoomOf<Name> }[GameName];
