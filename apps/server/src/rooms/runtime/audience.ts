import {
  assembleRoom,
  diff,
  type Fields,
  type OwnRoom,
  type Patch,
  type Pushes,
  type Room,
  type SharedRoom,
} from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import { whyNotMember } from "../domain/commands.ts";
import { seatedMember, type RoomState, type Seated } from "../domain/state.ts";
import { nextOwnView, ownView, sharedView } from "../domain/views.ts";

/** One object goes to many connections, so that it is encoded once. */
export type Push = {
  [Name in keyof Pushes]: {
    readonly name: Name;
    readonly payload: Pushes[Name];
    packet?: string;
    frame?: Uint8Array;
  };
}[keyof Pushes];

/** A connection, as a room sees it. */
export interface Watcher {
  readonly playerId: string;
  readonly open: boolean;
  push(push: Push): void;
  /** The room will send it nothing more. */
  released(code: string): void;
}

/** What a watcher was last sent. Patches start from here, so they fit even after the store has rolled back. */
interface Seen {
  shared: SharedRoom;
  own: OwnRoom;
  /** The state that `own` is a view of, and the watcher's seat in it. */
  ownState: RoomState;
  member: Seated;
  /** The version of their last `room:update`, and whether the state has changed since. */
  announced: number;
  announcedState: RoomState | null;
  followedId: string | null;
}

function seatOf({ ownState, member }: Seen, room: RoomState): Seated | undefined {
  return ownState.members === room.members ? member : seatedMember(room, member.id);
}

/** Brings a watcher's own view up to this state, and returns what changed. */
function ownPatch(seen: Seen, room: RoomState, member: Seated): Patch {
  const before = seen.own;
  seen.own = nextOwnView(before, seen.ownState, room, member, seen.followedId);
  seen.ownState = room;
  seen.member = member;
  return diff(before, seen.own);
}

/** The connections on this server that watch one room. */
export class Audience {
  readonly #code: string;
  readonly #seen = new Map<Watcher, Seen>();
  readonly #connections = new Map<string, number>();
  #viewed: RoomState | null = null;
  #view: SharedRoom | null = null;

  constructor(code: string) {
    this.#code = code;
  }

  get size(): number {
    return this.#seen.size;
  }

  holds(playerId: string): boolean {
    return this.#connections.has(playerId);
  }

  /** The whole room for one watcher, who gets its pushes from now on. */
  show(watcher: Watcher, room: RoomState, member: Seated, follow?: string | null): Room {
    const before = this.#seen.get(watcher);
    const followedId = follow === undefined ? (before?.followedId ?? null) : follow;
    const [shared, own] = [this.#sharedView(room), ownView(room, member, followedId)];
    if (before) Object.assign(before, { shared, own, ownState: room, member, followedId });
    else if (watcher.open) {
      this.#seen.set(watcher, {
        shared,
        own,
        ownState: room,
        member,
        followedId,
        announced: room.version,
        announcedState: room,
      });
      this.#connections.set(member.id, (this.#connections.get(member.id) ?? 0) + 1);
    }
    return assembleRoom(shared, own, Date.now());
  }

  /** What a mover needs at once. Their own view alone would not fit a shared view from another phase. */
  showMover(watcher: Watcher, room: RoomState, member: Seated): Omit<Fields<"round:move">, "result"> {
    const seen = this.#seen.get(watcher);
    if (seen?.shared.phase !== room.phase || seen.shared.round?.number !== room.round?.number) {
      return { room: this.show(watcher, room, member) };
    }
    return { you: ownPatch(seen, room, member), now: Date.now() };
  }

  remove(watcher: Watcher): void {
    if (!this.#seen.delete(watcher)) return;
    const left = (this.#connections.get(watcher.playerId) ?? 1) - 1;
    if (left === 0) this.#connections.delete(watcher.playerId);
    else this.#connections.set(watcher.playerId, left);
    watcher.released(this.#code);
  }

  dismissAll(why: Refusal): void {
    for (const watcher of this.#seen.keys()) this.#dismiss(watcher, why);
  }

  /** Brings every watcher up to this state. */
  flush(room: RoomState | null): void {
    const code = this.#code;
    const now = Date.now();
    const updates = new Map<SharedRoom, Push & { name: "room:update" }>();
    for (const [watcher, seen] of this.#seen) {
      const member = room && !room.expired && seatOf(seen, room);
      if (!member) this.#dismiss(watcher, whyNotMember(room, watcher.playerId));
      if (!member || seen.announcedState === room) continue;
      const { version, phase } = room;
      const shared = this.#sharedView(room);
      const patch = ownPatch(seen, room, member);
      let update = updates.get(seen.shared);
      if (update?.payload.from !== seen.announced) {
        const change = update ? update.payload.patch : diff(seen.shared, shared);
        update = {
          name: "room:update",
          payload: { code, from: seen.announced, version, phase, now, patch: change },
        };
        updates.set(seen.shared, update);
      }
      seen.shared = shared;
      seen.announced = version;
      seen.announcedState = room;
      if (patch !== undefined) watcher.push({ name: "room:you", payload: { code, version, patch } });
      watcher.push(update);
    }
  }

  #dismiss(watcher: Watcher, { error }: Refusal): void {
    this.remove(watcher);
    watcher.push({ name: "room:closed", payload: { code: this.#code, error } });
  }

  #sharedView(room: RoomState): SharedRoom {
    if (this.#viewed !== room || !this.#view) [this.#viewed, this.#view] = [room, sharedView(room)];
    return this.#view;
  }
}
