import {
  assembleRoom,
  diff,
  type Fields,
  type OwnRoom,
  type Patch,
  type Room,
  type SharedRoom,
} from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import { memberOf } from "../domain/members.ts";
import type { RoomState, Seated } from "../domain/state.ts";
import { RoomViews } from "../domain/views.ts";
import type { Broadcast, Watcher } from "./watcher.ts";

/** What a watcher was last sent. Patches start from here, so they fit even after the store has rolled back. */
interface Sent {
  shared: SharedRoom;
  own: OwnRoom;
  /** The state of their last `room:update`. An answer with the whole room does not count as one. */
  announced: RoomState;
  followedId: string | null;
}

/** Watchers who were last sent the same view and the same version, and so get the very same update. */
interface Group {
  readonly from: number;
  readonly watchers: Watcher[];
}

/**
 * Both patches go onto one merged round, where a key may be shared in one game and private in the next.
 * So between two games the own patch replaces the round, and the shared one only adds to it.
 */
function changesGame(before: SharedRoom, { game, round }: RoomState): boolean {
  return before.game !== game && before.round !== null && round !== null;
}

/** The connections on this server that watch one room, and what each has been sent. */
export class Audience {
  readonly #code: string;
  readonly #broadcast: Broadcast;
  readonly #sent = new Map<Watcher, Sent>();
  /** How many of the watchers are each player's. */
  readonly #connections = new Map<string, number>();
  #views: RoomViews | null = null;

  constructor(code: string, broadcast: Broadcast) {
    this.#code = code;
    this.#broadcast = broadcast;
  }

  get size(): number {
    return this.#sent.size;
  }

  get firstAddress(): string {
    const [first] = this.#sent.keys();
    return first?.address ?? "";
  }

  includes(playerId: string): boolean {
    return this.#connections.has(playerId);
  }

  /** The whole room for one watcher, who gets its pushes from now on. */
  show(watcher: Watcher, room: RoomState, member: Seated, follow?: string | null): Room {
    const before = this.#sent.get(watcher);
    const followedId = follow === undefined ? (before?.followedId ?? null) : follow;
    const views = this.#viewsOf(room);
    const [shared, own] = [views.shared, views.own(member, followedId)];
    if (before) Object.assign(before, { shared, own, followedId });
    else if (watcher.open) {
      this.#sent.set(watcher, { shared, own, followedId, announced: room });
      this.#connections.set(member.id, (this.#connections.get(member.id) ?? 0) + 1);
      watcher.startedWatching(this.#code);
    }
    return assembleRoom(shared, own, Date.now());
  }

  /** A mover is answered with a patch to their own view, unless that would not fit the shared view that they hold. */
  showMover(watcher: Watcher, room: RoomState, member: Seated): Omit<Fields<"round:move">, "result"> {
    const sent = this.#sent.get(watcher);
    const fits =
      sent?.shared.phase === room.phase &&
      sent.shared.round?.number === room.round?.number &&
      sent.own.you.role === member.role;
    return fits
      ? { you: this.#patchOwn(sent, room, member), now: Date.now() }
      : { room: this.show(watcher, room, member) };
  }

  remove(watcher: Watcher): void {
    if (!this.#sent.delete(watcher)) return;
    const left = (this.#connections.get(watcher.playerId) ?? 1) - 1;
    if (left === 0) this.#connections.delete(watcher.playerId);
    else this.#connections.set(watcher.playerId, left);
    watcher.stoppedWatching(this.#code);
  }

  dismissAll(why: Refusal): void {
    for (const watcher of this.#sent.keys()) this.#dismiss(watcher, why);
  }

  /** Brings every watcher up to this state. */
  push(room: RoomState | null): void {
    const code = this.#code;
    const groupsByView = new Map<SharedRoom, Group[]>();
    for (const [watcher, sent] of this.#sent) {
      const member = memberOf(room, watcher.playerId);
      if (!member.ok) this.#dismiss(watcher, member);
      if (!member.ok || !room || sent.announced === room) continue;
      const patch = this.#patchOwn(sent, room, member.value);
      if (patch !== undefined)
        watcher.push({ name: "room:you", payload: { code, version: room.version, patch } });

      const groups = groupsByView.get(sent.shared) ?? [];
      if (groups.length === 0) groupsByView.set(sent.shared, groups);
      const from = sent.announced.version;
      const group = groups.find((other) => other.from === from);
      if (group) group.watchers.push(watcher);
      else groups.push({ from, watchers: [watcher] });
      sent.shared = this.#viewsOf(room).shared;
      sent.announced = room;
    }
    if (!room) return;
    const { version, phase } = room;
    const now = Date.now();
    for (const [before, groups] of groupsByView) {
      const { shared } = this.#viewsOf(room);
      const patch = diff(changesGame(before, room) ? { ...before, round: {} } : before, shared);
      for (const { from, watchers } of groups)
        this.#broadcast(watchers, {
          name: "room:update",
          payload: { code, from, version, phase, now, patch },
        });
    }
  }

  /** Brings a watcher's own view up to this state, and returns what changed. */
  #patchOwn(sent: Sent, room: RoomState, member: Seated): Patch {
    const before = sent.own;
    sent.own = this.#viewsOf(room).own(member, sent.followedId);
    if (!changesGame(sent.shared, room)) return diff(before, sent.own);
    return { $drop: ["round"], ...(diff({ you: before.you }, sent.own) as object) };
  }

  #dismiss(watcher: Watcher, { error }: Refusal): void {
    this.remove(watcher);
    watcher.push({ name: "room:closed", payload: { code: this.#code, error } });
  }

  #viewsOf(room: RoomState): RoomViews {
    if (this.#views?.room !== room) this.#views = new RoomViews(room);
    return this.#views;
  }
}
