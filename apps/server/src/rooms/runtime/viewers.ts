import {
  assembleRoom,
  diff,
  type Fields,
  type OwnRoom,
  type Patch,
  type Room,
  type SharedRoom,
} from "@numberhall/protocol";
import { accept, isInLanes, type Decision, type Refusal } from "@numberhall/rules";
import { Counts } from "../../operations/counts.ts";
import { NO_SUCH_ROOM, seatedMember, viewerOf } from "../domain/members.ts";
import type { RoomState, Viewer } from "../domain/state.ts";
import { RoomViews } from "../domain/views.ts";
import type { RoomLog } from "./room-log.ts";
import type { Broadcast, Watcher } from "./watcher.ts";

/** What a watcher was last sent. Patches start from here, so they fit even after the store has rolled back. */
interface Sent {
  shared: SharedRoom;
  own: OwnRoom;
  /** The state of their last `room:update`. An answer with the whole room does not count as one. */
  announced: RoomState;
  followedId: string | null;
  isScreen: boolean;
}

/** Watchers who were last sent the same view and the same version, and so get the very same update. */
interface Batch {
  readonly from: number;
  readonly after: SharedRoom;
  readonly watchers: Watcher[];
}

/**
 * Both patches go onto one merged round, where a key may be shared in one game and private in the next.
 * So between two games the own patch replaces the round, and the shared one only adds to it.
 * A game in lanes counts as another game, since all of its keys are private.
 */
function changesGame(before: SharedRoom, { game, round }: RoomState): boolean {
  if (before.round === null || round === null) return false;
  return before.game !== game || (before.round.lanes !== undefined) !== isInLanes(round.play);
}

/** The connections on this server that watch one room, and what each has been sent. */
export class Viewers {
  readonly #code: string;
  readonly #log: RoomLog;
  readonly #broadcast: Broadcast;
  readonly #sent = new Map<Watcher, Sent>();
  /** How many of the watchers are each player's. A screen is nobody's. */
  readonly #connections = new Counts();
  #views: RoomViews | null = null;

  constructor(code: string, log: RoomLog, broadcast: Broadcast) {
    this.#code = code;
    this.#log = log;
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
    return this.#connections.of(playerId) > 0;
  }

  isScreen(watcher: Watcher): boolean {
    return this.#sent.get(watcher)?.isScreen ?? false;
  }

  /** Answers with the whole room, and sends the watcher its pushes from now on. A screen stays one unless it says otherwise. */
  show(
    watcher: Watcher,
    { follow, asScreen }: { follow?: string | null; asScreen?: boolean } = {},
  ): Decision<Fields<"room:sync">> {
    const room = this.#log.state;
    const viewer = viewerOf(room, watcher.playerId, asScreen ?? this.isScreen(watcher));
    if (!viewer.ok || !room) return viewer.ok ? NO_SUCH_ROOM : viewer;
    return accept({ room: this.#show(watcher, room, viewer.value, follow) });
  }

  #show(watcher: Watcher, room: RoomState, viewer: Viewer, follow?: string | null): Room {
    const isScreen = viewer.role === "screen";
    if (this.#sent.get(watcher)?.isScreen === !isScreen) this.remove(watcher);
    const before = this.#sent.get(watcher);
    const followedId = follow === undefined ? (before?.followedId ?? null) : follow;
    const views = this.#viewsOf(room);
    const [shared, own] = [views.shared(viewer), views.own(viewer, followedId)];
    if (before) Object.assign(before, { shared, own, followedId });
    else if (watcher.open) {
      this.#sent.set(watcher, { shared, own, followedId, isScreen, announced: room });
      if (!isScreen) this.#connections.add(viewer.id);
      watcher.startedWatching(this.#code);
    }
    return assembleRoom(shared, own, Date.now());
  }

  /** A mover is answered with a patch to their own view, unless that would not fit the shared view that they hold. */
  showMover(watcher: Watcher): Omit<Fields<"round:move">, "result"> {
    const [room, sent] = [this.#log.state, this.#sent.get(watcher)];
    const member = room && !room.expired && seatedMember(room, watcher.playerId);
    // This is a repeat of a move by someone who has since left.
    if (!member) return {};
    const fits =
      sent?.shared.phase === room.phase &&
      sent.shared.round?.number === room.round?.number &&
      sent.own.you.role === member.role;
    return fits
      ? { you: this.#patchOwn(sent, room, member), now: Date.now() }
      : { room: this.#show(watcher, room, member) };
  }

  remove(watcher: Watcher): void {
    const sent = this.#sent.get(watcher);
    if (!sent) return;
    this.#sent.delete(watcher);
    if (!sent.isScreen) this.#connections.add(watcher.playerId, -1);
    watcher.stoppedWatching(this.#code);
  }

  dismissAll(why: Refusal): void {
    for (const watcher of this.#sent.keys()) this.#dismiss(watcher, why);
  }

  /** Brings every watcher up to this state. */
  push(room: RoomState | null): void {
    const code = this.#code;
    const batchesByView = new Map<SharedRoom, Batch[]>();
    for (const [watcher, sent] of this.#sent) {
      const viewer = viewerOf(room, watcher.playerId, sent.isScreen);
      if (!viewer.ok) this.#dismiss(watcher, viewer);
      if (!viewer.ok || !room || sent.announced === room) continue;
      const patch = this.#patchOwn(sent, room, viewer.value);
      if (patch !== undefined)
        watcher.push({ name: "room:you", payload: { code, version: room.version, patch } });

      const batches = batchesByView.get(sent.shared) ?? [];
      if (batches.length === 0) batchesByView.set(sent.shared, batches);
      const [from, after] = [sent.announced.version, this.#viewsOf(room).shared(viewer.value)];
      const batch = batches.find((other) => other.from === from && other.after === after);
      if (batch) batch.watchers.push(watcher);
      else batches.push({ from, after, watchers: [watcher] });
      sent.shared = after;
      sent.announced = room;
    }
    this.#views = null;
    if (!room) return;
    const { version, phase } = room;
    const now = Date.now();
    for (const [before, batches] of batchesByView) {
      for (const { from, after, watchers } of batches) {
        const patch = diff(changesGame(before, room) ? { ...before, round: {} } : before, after);
        this.#broadcast(watchers, {
          name: "room:update",
          payload: { code, from, version, phase, now, patch },
        });
      }
    }
  }

  /** Brings a watcher's own view up to this state, and returns what changed. */
  #patchOwn(sent: Sent, room: RoomState, viewer: Viewer): Patch {
    const before = sent.own;
    const own = this.#viewsOf(room).own(viewer, sent.followedId);
    const patch = changesGame(sent.shared, room)
      ? { $drop: ["round"], ...(diff({ you: before.you }, own) as object) }
      : diff(before, own);
    // An equal copy is let go, because collecting garbage takes as long as there are young objects still in use.
    if (patch !== undefined) sent.own = own;
    return patch;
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
