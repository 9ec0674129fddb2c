// What a group's shelf holds. These shapes are stored, so they are part of the data format.

import {
  GROUP_LIMITS,
  type GroupKind,
  type GroupMatch,
  type GroupRoom,
  type PupilRound,
  type PupilWeek,
  type SavedLesson,
} from "@numberhall/protocol";
import { accept, refuse, type Decision, type Ranking, type Try } from "@numberhall/rules";
import type { FullResult } from "../rooms/domain/results.ts";

export interface Member {
  /** Their records go by this, since a new card makes them a new player.  */
  readonly key: string;
  readonly playerId: string;
  readonly name: string;
  readonly owner?: boolean;
  readonly joinedAt: number;
  /** `pointer` is the shelf that their card's code leads to. */
  readonly card?: { readonly pointer: string; readonly used?: boolean };
  /** Their rooms for challenges, each until it is sure to have gone. */
  readonly tries?: readonly { readonly code: string; readonly until: number }[];
}

/** Someone who is a member no more, until their rooms and their profile have been told. */
export interface Departure {
  readonly playerId: string;
  readonly role: "left" | "removed";
  readonly at: number;
  readonly tries?: Member["tries"];
  /** Set for someone who was only ever a card, and of whom nothing stays. */
  readonly cardPointer?: string;
  /** The player whom their new card makes them. */
  readonly heirId?: string;
}

export interface Group {
  readonly name: string;
  readonly kind: GroupKind;
  readonly code: string;
  readonly ownerKeyHash: string;
  readonly openedAt: number;
  readonly members: readonly Member[];
  readonly keysGiven: number;
  /** They cannot come back until the invite link is replaced. */
  readonly removed: readonly string[];
  readonly departures: readonly Departure[];
  readonly deleted?: boolean;
}

export interface OpenRoom extends Omit<GroupRoom, "code" | "present"> {
  readonly openedAt: number;
  readonly version: number;
  readonly hasBegun: boolean;
  readonly presentIds: readonly string[];
  /** The servers that hold those who are present. */
  readonly servers: readonly string[];
}

export interface Presence {
  /** By server, who has the group's page open there. */
  readonly pages: Readonly<Record<string, readonly string[]>>;
  readonly rooms: Readonly<Record<string, OpenRoom>>;
}

export interface Placing {
  readonly key: string;
  readonly points: number;
  readonly place: number;
}

export type Tally = Readonly<Record<"points" | "played" | "won", number>>;

export interface Season {
  readonly number: number;
  readonly since: number;
  readonly tallies: Readonly<Record<string, Tally>>;
  readonly earlier: readonly { number: number; closedAt: number; winners: readonly string[] }[];
}

export interface SetChallenge {
  readonly number: number;
  readonly title: string;
  readonly setBy: string;
  readonly day: number;
  readonly closesAt: number;
  readonly rounds: readonly string[];
}

export interface GroupRound extends FullResult {
  /** By player, the key of each who was a member. */
  readonly keys: Readonly<Record<string, string>>;
}

/** By name. A name's variable parts are a member's key, a week's first day, or a number. */
export interface Records {
  group: Group;
  presence: Presence;
  /** By player, the ids of their latest requests that changed something. */
  receipts: Readonly<Record<string, readonly string[]>>;
  season: Season;
  matches: readonly (Omit<GroupMatch, "standings"> & { standings: readonly Placing[] })[];
  [name: `rivals:${string}`]: Readonly<Record<string, readonly [won: number, drew: number, lost: number]>>;
  challenges: { readonly made: number; readonly list: readonly SetChallenge[] };
  [name: `tries:${number}`]: Readonly<Record<string, Try>>;
  lessons: { readonly made: number; readonly list: readonly SavedLesson[] };
  /** Counts the changes to any member's rankings. */
  boards: number;
  [name: `rankings:${string}`]: readonly Ranking[];
  [name: `weeks:${string}`]: readonly PupilWeek[];
  [name: `past:week:${string}`]: readonly PupilRound[];
  /** Rounds are numbered as they are stored, so that the oldest can make way. */
  history: { readonly first: number; readonly next: number; readonly size: number };
  [name: `past:order:${number}`]: { readonly replayId: string; readonly at: number; readonly size: number };
  [name: `past:round:${string}`]: GroupRound;
}

/** A stranger cannot tell a group that they are not in from one that does not exist. */
export const NOT_MEMBER = refuse("not_member", "error.group.notMember");
export const NO_SUCH_MEMBER = refuse("not_found", "error.group.noSuchMember");

/** `teacher` is an owner of a class. `organiser` is an owner too, or any member of a group of friends. */
export type Right = "member" | "organiser" | "owner" | "teacher";

export function memberIn({ members }: Group, id: string): Member | undefined {
  return members.find(({ playerId }) => playerId === id);
}

export function isPupilIn({ kind }: Group, { owner }: Member): boolean {
  return kind === "class" && !owner;
}

export function authorise(group: Group, playerId: string, right: Right): Decision<Member> {
  const member = memberIn(group, playerId);
  if (!member) return NOT_MEMBER;
  if (right === "teacher" && group.kind !== "class") return refuse("invalid_request", "error.group.notClass");
  const may = member.owner || right === "member" || (right === "organiser" && group.kind === "friends");
  return may ? accept(member) : refuse("not_host", "error.group.ownerOnly", { kind: group.kind });
}

export function withMember(group: Group, member: Member): Group {
  return { ...group, members: group.members.map((other) => (other.key === member.key ? member : other)) };
}

/** Whoever made a departure sees to it at once. Other servers wait this long before they step in. */
const DEPARTURE_MS = 10_000;

export function dueAt({ departures, deleted, openedAt }: Group, now: number): number {
  const since = departures[0]?.at ?? (deleted ? now : undefined);
  return since === undefined ? openedAt + GROUP_LIMITS.keptMs : since + DEPARTURE_MS;
}

/** Places from 1 for rows that are in order. Those that `compare` finds equal share one. */
export function inPlaces<Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  const placed: (Row & { place: number })[] = [];
  for (const row of rows.toSorted(compare)) {
    const above = placed.at(-1);
    placed.push({ ...row, place: above && compare(above, row) === 0 ? above.place : placed.length + 1 });
  }
  return placed;
}
