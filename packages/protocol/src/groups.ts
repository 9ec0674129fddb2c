import type { Figures, Finish, GameName, Topic, TopicStanding, TryStatus } from "@numberhall/rules";

export const GROUP_KINDS = ["friends", "class"] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

/**
 * What a member may do in a group:
 * - `host`: open rooms, and in a class start its lessons.
 * - `organise`: set challenges, and see the invite code and head-to-head records.
 * - `manage`: rename, remove, replace links, close the season and delete.
 * - `track`: see progress, which without `teach` is only their own.
 * - `teach`: keep the roster, cards and lessons, switch calm mode, and make a cover link.
 */
export type GroupRight = "view" | "host" | "organise" | "manage" | "track" | "teach";

export interface GroupSummary {
  id: string;
  name: string;
  kind: GroupKind;
}

export interface GroupMember {
  playerId: string;
  name: string;
  owner: boolean;
  /** They have the group's page or one of its rooms open. */
  here: boolean;
  /** The code of the room that they are in. */
  room?: string;
  /** For owners: whether a pupil's card has been used yet. */
  card?: "new" | "used";
  /** For whoever may `teach`: this pupil has calm mode, whether or not the whole class has. */
  calm?: true;
}

/** Another adult runs a class's lessons for a while. */
export interface Cover {
  /** When its link stops working, for whoever may `host`. */
  until?: number;
  /** The browsers that have opened its link. They are not among the class's `members`. */
  holders: GroupMember[];
}

/** A lesson that came with the class has no `title`, and is known by its id. */
export interface LessonName {
  id: string;
  title?: string;
}

export interface GroupRoom {
  code: string;
  game: GameName;
  party?: boolean;
  lesson?: LessonName;
  /** Its lesson has been played to the end. */
  isOver?: boolean;
  hostId: string;
  present: number;
}

export interface GroupMatch {
  id: string;
  at: number;
  lesson?: LessonName;
  party?: boolean;
  rounds: { game: GameName; replayId: string }[];
  /** The group no longer has all of its rounds, so it is listed without replays. */
  resultOnly?: true;
  players: number;
  /** How many share first place, with any points. */
  winners?: number;
  /** The first five. Someone who is a member no more has no `playerId`. */
  standings: { playerId?: string; points: number; place: number }[];
}

export interface SeasonRow {
  playerId: string;
  place: number;
  points: number;
  played: number;
  won: number;
}

/** How far a member has got with a challenge. */
export interface Mark {
  /** Its first move begins it, and it is done once every round has been played out. */
  status: TryStatus;
  /** The rounds that are over, and those of them that were played out, solved or not. */
  played: number;
  finished: number;
  score: number;
}

export interface GroupChallenge {
  /** What `challenge:start` takes. */
  id: string;
  title: string;
  setBy?: string;
  closesAt: number;
  open: boolean;
  /** The names of its exercises. */
  rounds: readonly string[];
  /** For teachers, if it is set for these pupils only. Each of those is shown it as if it were theirs alone. */
  playerIds?: readonly string[];
  /** How many have played every round out, and how many others have made a move. */
  done: number;
  begun: number;
  standings: { playerId: string; place: number; score: number; played: number }[];
  /** The caller's own try. With `midRound` they have moved in a round and not finished it. */
  own?: Mark & { midRound?: true };
}

export interface SavedLesson {
  id: string;
  title: string;
  rounds: readonly string[];
}

/** How much of its rounds a group holds, and what it is about to lose. */
export interface GroupStorage {
  /** Rounded up. The limit is `GROUP_LIMITS.historyBytes`. */
  megabytes: number;
  /** Four fifths of the limit are used. At the limit, the oldest rounds are forgotten. */
  nearlyFull?: true;
  /**
   * An earlier release let the group grow past the limit, which holds for it from this time: 30 days after an owner first
   * opened it. Until then it can grow by another fifth of the limit.
   */
  limitedFrom?: number;
  /** Rounds up to this time have been forgotten for lack of space. */
  forgottenUntil?: number;
  /** When the oldest rounds are forgotten for their age, if that is within 30 days. */
  expiresAt?: number;
  /** The code of the empty room that closes if another is opened. */
  roomToClose?: string;
}

/** What one member sees of a group. */
export interface Group extends GroupSummary {
  /** For `group:join`. A class shows it only to its owners. */
  code?: string;
  you: Pick<GroupMember, "playerId" | "name" | "owner"> & { may: readonly GroupRight[]; calm?: true };
  /** The whole class has calm mode. */
  calm?: true;
  cover?: Cover;
  members: GroupMember[];
  rooms: GroupRoom[];
  /** Newest first, like `seasons` and `challenges`. */
  matches: GroupMatch[];
  season: { number: number; since: number; rows: SeasonRow[] };
  seasons: { number: number; closedAt: number; winners: string[] }[];
  challenges: GroupChallenge[];
  /** In a class, it grows whenever `group:progress` has news for the caller. */
  progressChanges?: number;
  /** For whoever may `organise`. */
  storage?: GroupStorage;
  /** In a class, for whoever may `host`. */
  lessons?: readonly SavedLesson[];
  /** For them too: the age of its pupils, and by lesson when it last had that. */
  age?: number;
  lessonsHad?: Readonly<Record<string, number>>;
}

/** How one member has been placed against another, over all of the group's matches. */
export interface HeadToHead {
  playerId: string;
  won: number;
  drew: number;
  lost: number;
}

/** The code is in this answer and nowhere else. */
export interface Card {
  playerId: string;
  name: string;
  code: string;
}

export interface PupilWeek {
  /** The day of its Monday. */
  week: number;
  rounds: number;
  /** The rounds whose accuracy counts, and the mean of those. */
  graded: number;
  accuracy?: number;
  /** The rounds that they could have played out, and did not. */
  unfinished: number;
  /** The game's word for how they played in the week's weakest round. */
  habit?: string;
}

/** It has an `accuracy` only if that counts: the round was played out, or the accuracy was low. */
export interface PupilRound
  extends Pick<Finish, "outcome" | "moves" | "accuracy" | "incomplete" | "cutShort">, Figures {
  replayId: string;
  at: number;
  game: GameName;
  /** The title of the lesson or the homework. */
  lesson?: LessonName;
  homework?: string;
  /** They chose it themselves. */
  practice?: true;
  /** What it practised. An earlier round whose moves have been forgotten has a topic and no level. */
  topic?: Topic;
  level?: number;
  habit?: string;
  /** The class does not have its moves, so it has no review and no replay. */
  resultOnly?: true;
}

/** How a pupil is doing in one topic. Only a teacher is sent `misconception` and its `evidence`. */
export interface PupilTopic extends TopicStanding {
  /** All of their rounds in it that the class still counts, finished or not. */
  rounds: number;
}

export interface PupilProgress {
  playerId: string;
  name: string;
  /** Oldest first, and only those in which they played. */
  weeks: readonly PupilWeek[];
  /** The mean accuracy of their last two weeks of play. */
  recent?: number;
  /** From the weakest round of those weeks. */
  habit?: string;
  /** In those weeks, how many rounds they had the chance to play out, and how many of them they did not. */
  chances: number;
  unfinished: number;
  /** On those weeks, or in any of their topics. */
  needsHelp: boolean;
  /** A topic that they have never played is absent. */
  topics: Partial<Record<Topic, PupilTopic>>;
  /** In the order of `Progress.homework`. Null for what closed before they joined, or was set for others. */
  homework: (Mark | null)[];
}

export interface Progress {
  /** The day of this week's Monday. */
  week: number;
  /** Oldest first. */
  homework: { id: string; title: string; closesAt: number; open: boolean; rounds: number }[];
  /** Whoever needs help most comes first. A pupil gets only their own. */
  pupils: PupilProgress[];
}

/** All that a class's spreadsheet is made of. Each pupil's rounds are together, oldest first. */
export interface ProgressFile {
  progress: Progress;
  rounds: (PupilRound & { playerId: string })[];
}
