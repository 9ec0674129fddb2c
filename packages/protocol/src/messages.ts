import type { Advice, AnyGame, GameName, Refusal } from "@numberhall/rules";
import type { AnyBoardPage, ChallengeStatus, GroupDaily, History, Replay } from "./boards.ts";
import type { Card, Group, GroupRight, GroupSummary, HeadToHead, Progress, PupilRound } from "./groups.ts";
import type { PlannedLesson } from "./lessons.ts";
import type { Patch } from "./patch.ts";
import type { HostReport } from "./report.ts";
import type { FoundMember, Phase, Room, RoomOptions } from "./room.ts";
import type { RequestName } from "./schemas.ts";

export interface Download {
  filename: string;
  type: string;
  content: string;
}

/** One of the players whom a browser remembers. */
export interface DevicePlayer {
  token: string;
  name: string;
}

interface Answers {
  "room:find": { code: string };
  /** `teacher` is set for the caller's own classroom. */
  "room:peek": {
    game: GameName;
    names: RoomOptions["names"];
    teacher?: boolean;
    party?: boolean;
    group?: GroupSummary;
  };
  "room:members": { members: FoundMember[]; total: number };
  "room:unwatch": object;
  "room:leave": object;
  "room:react": object;
  "room:export": Download;
  "room:report": { report: HostReport };
  /** A replay of one player's part. */
  "room:review": { review: AnyGame["replay"] };
  "challenge:get": { challenge: ChallengeStatus };
  /** The server keeps only a hash of `ownerKey`, so it cannot be asked for again. */
  "group:create": { group: Group; ownerKey: string };
  "group:replace-link": { group: Group; ownerKey?: string };
  /** Removing an owner replaces the owner's link too. */
  "group:remove": { group: Group; ownerKey?: string };
  /** `id` is given only to a member. */
  "group:peek": Omit<GroupSummary, "id"> & { id?: string };
  /** Whom the holder of an owner's key can go on as. */
  "group:owners": Omit<GroupSummary, "id"> & { owners: string[] };
  /** `token` is the pupil's. Connect with it to be them. */
  "group:sign-in": { token: string; name: string; id: string };
  "group:list": { groups: (GroupSummary & { live: boolean; may: readonly GroupRight[] })[] };
  /** The key is in this answer and nowhere else. */
  "group:make-cover": { group: Group; coverKey: string };
  /** `isMember` says that the caller needs the link no more. */
  "group:peek-cover": { name: string; until: number; isMember: boolean };
  "group:unwatch": object;
  "group:leave": object;
  "group:delete": object;
  "group:daily": { daily: GroupDaily };
  "group:rivals": { rivals: HeadToHead[] };
  "group:add-pupils": { cards: Card[] };
  "group:replace-cards": { cards: Card[] };
  "group:lessons": { lessons: PlannedLesson[] };
  /** As `group:save-lesson` took them. */
  "group:own-questions": { own: readonly (readonly unknown[])[] };
  "group:progress": { progress: Progress };
  /** The rounds are newest first, and `more` says that older ones follow. `progress` has that pupil alone, as of the same moment. */
  "group:rounds": { rounds: PupilRound[]; more?: true; progress: Progress };
  "group:review": { review: AnyGame["replay"] };
  /** With `you`, a patch to the caller's own view, or with the whole `room` when its phase has changed. */
  "round:move": { result: AnyGame["result"]; you?: Patch; now?: number; room?: Room };
  /** `reason` is the advice's message in English. */
  "round:advise": { advice: Advice & { reason: string } };
  "board:watch": AnyBoardPage;
  "board:unwatch": object;
  /** The name that the caller last chose on any device, and whether they were erased and have not played since. */
  "player:get": { name: string | null; erased: boolean; calm?: true };
  "player:history": { history: History };
  "player:rename": { history: History };
  "player:erase": object;
  "player:report": object;
  "server:ping": object;
  "replay:get": { replay: Replay };
}

export type Fields<Name extends RequestName> = Name extends keyof Answers
  ? Answers[Name]
  : Name extends `group:${string}`
    ? { group: Group }
    : { room: Room };
export type Answer<Name extends RequestName> = ({ ok: true } & Fields<Name>) | Refusal;

export interface Welcome {
  protocol: number;
  playerId: string;
  token: string;
  /** Names the build of the page that this server serves, if it has one. */
  release?: string;
}

export interface Pushes {
  /** Comes first on every connection. `release` names the build of the page that this server serves. */
  welcome: Welcome;
  /**
   * The room has changed. A busy server gathers moves, so one push may span many versions. `patch` is against the shared
   * view that this connection was last sent, in a push or an answer.
   */
  "room:update": { code: string; from: number; version: number; phase: Phase; now: number; patch?: Patch };
  /** The viewer's own part has changed, and no answer has said so. It comes just before the `room:update` of the same version. */
  "room:you": { code: string; version: number; patch: Patch };
  /** The caller left from another tab or was removed, or the room is gone. */
  "room:closed": { code: string; error: Refusal["error"] };
  /** The watched page of a board has changed. */
  "board:update": AnyBoardPage;
  /** The watched group has changed. */
  "group:update": { group: Group };
  /** The caller is a member no more, so the group's page and its boards have stopped. */
  "group:closed": { id: string; error: Refusal["error"] };
  /** The player was renamed or erased, or their card or groups have changed. `player:get` and `group:list` say what holds now. */
  "player:changed": object;
  /** A day has turned, or the time zone has changed. Whatever was asked about today is out of date. */
  "day:changed": { day: number };
  /** Whether the server can store moves. Sent when that changes. */
  "server:status": { ready: boolean };
}
