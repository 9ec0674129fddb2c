import { t } from "@numberhall/messages";
import { isLevel, NewerDataError, type Decision, type Refusal } from "@numberhall/rules";
import { Pacer } from "../../operations/pacer.ts";
import { OUTDATED, StoreError, UNAVAILABLE, UNREADABLE } from "../../operations/refusals.ts";
import type { Turns } from "../../operations/turns.ts";
import type { RoomLogs } from "../../store/store.ts";
import { rulesIn, type RoomState } from "../domain/state.ts";
import type { Bursts } from "./bursts.ts";
import { Committer, Presence, type Change, type CommitContext } from "./committer.ts";
import type { PushBudget } from "./push-budget.ts";
import { RoomQueue } from "./queue.ts";
import { RoomLog, UnreadableRoom } from "./room-log.ts";
import { Viewers } from "./viewers.ts";
import type { Broadcast, Watcher } from "./watcher.ts";

/** What all of a server's rooms share. */
export interface RoomContext extends CommitContext {
  readonly store: RoomLogs;
  readonly turns: Turns;
  readonly duePace: Pacer;
  readonly bursts: Bursts;
  readonly budget: PushBudget;
  readonly broadcast: Broadcast;
  appended(room: LiveRoom, before: RoomState | null): void;
  idle(room: LiveRoom): void;
}

const UNREADABLE_RETRY_MS = 3_600_000;
const BOT_COST = 2;
const LARGE_BYTES = 131_072;
const NEWER_RETRY_MS = 60_000;
/** Work that is due but cannot be done yet is tried again at this pace. */
const DUE_RETRY_MS = 500;

/** A room that this server is working on. It joins the room's queue, its log and its viewers together. */
export class LiveRoom {
  readonly code: string;
  readonly viewers: Viewers;
  readonly presence: Presence;
  readonly queue: RoomQueue;
  /** When the copy was last known to be current. */
  checkedAt = 0;
  /** The store failed, so the room may still list someone as present who has gone from this server. */
  needsCorrecting = false;

  readonly #context: RoomContext;
  readonly #log: RoomLog;
  readonly #committer: Committer;
  #dueTimer: NodeJS.Timeout | undefined;
  #dueAt = Infinity;
  #pushed: RoomState | null = null;
  #gathering = false;
  #closed = false;

  constructor(code: string, context: RoomContext) {
    this.code = code;
    this.#context = context;
    this.#log = new RoomLog(context.store, code, context.turns.next);
    this.viewers = new Viewers(code, this.#log, context.broadcast);
    this.presence = new Presence(this.viewers, context.lease);
    this.#committer = new Committer(this.#log, this.presence, context, (before) =>
      context.appended(this, before),
    );
    this.queue = new RoomQueue(context.bursts, {
      commit: (batch) => this.#commit(batch),
      answered: (accepted) => this.#answered(accepted),
      emptied: () => context.idle(this),
    });
  }

  get state(): RoomState | null {
    return this.#log.state;
  }

  get moveCost(): number {
    const { state } = this;
    return (state?.round && rulesIn(state).moveCost?.(state.round.play)) ?? 1;
  }

  /** Whether it costs enough to load that it is worth keeping for a while. */
  get isLarge(): boolean {
    return this.state !== null && this.#log.bytes > LARGE_BYTES;
  }

  unwatch(watcher: Watcher): void {
    this.viewers.remove(watcher);
    this.#recheck(watcher);
  }

  /** Sends whatever is still gathered, and does no more due work. */
  close(): void {
    this.#closed = true;
    this.#push();
    this.#wakeAt(Infinity);
  }

  #recheck({ playerId }: Watcher): void {
    this.presence.doubt(playerId);
    this.queue.wake();
  }

  #wakeAt(dueAt: number, overdueMs = DUE_RETRY_MS): void {
    if (dueAt === this.#dueAt) return;
    clearTimeout(this.#dueTimer);
    this.#dueAt = dueAt;
    if (dueAt === Infinity) return;
    const wait = dueAt - Date.now();
    // A timer can fire just before its time, and would then find nothing due.
    this.#dueTimer = setTimeout(() => void this.#wakeAtPace(), wait >= 0 ? wait + 1 : overdueMs);
  }

  /** Bots move without any request, so their work counts towards the pace of an address that watches them. */
  async #wakeAtPace(): Promise<void> {
    this.#dueAt = Infinity;
    const bots = this.state?.members.filter(({ kind }) => isLevel(kind)).length ?? 0;
    const cost = bots > 0 && Math.max(bots * BOT_COST, this.moveCost);
    const refusal = cost && (await this.#context.duePace.admit(this.viewers.firstAddress, cost));
    if (!refusal && !this.#closed) this.queue.wake();
  }

  async #commit(batch: readonly Change<unknown>[]): Promise<Decision<unknown>[] | Refusal> {
    try {
      const decisions = await this.#committer.commit(batch);
      this.checkedAt = Date.now();
      this.needsCorrecting = false;
      const { state } = this;
      // A room that is woken but does not exist has left an entry in the due index, which removing it clears.
      if (state ? state.expired && state.unrecorded.length === 0 : batch.length === 0)
        await this.#log.remove();
      return decisions;
    } catch (error) {
      this.checkedAt = 0;
      this.needsCorrecting = error instanceof StoreError && this.state !== null;
      return this.#refusalFor(error, batch.length > 0 || this.viewers.size > 0);
    }
  }

  #refusalFor(error: unknown, isWanted: boolean): Refusal {
    const { monitor, store, lease } = this.#context;
    if (lease.outdated) return OUTDATED;
    if (error instanceof NewerDataError) {
      monitor.log.error({ code: this.code }, t("operator.server.roomFromLaterRelease"));
      // Every server polls for due rooms, so one room that nobody is in could otherwise take them all down.
      if (isWanted) lease.stepAside();
      else store.postpone(this.code, Date.now() + NEWER_RETRY_MS).catch(() => undefined);
      return OUTDATED;
    }
    if (error instanceof StoreError) {
      if (lease.ready) {
        monitor.failed(error);
        void lease.renew();
      }
      return UNAVAILABLE;
    }
    if (!(error instanceof UnreadableRoom)) monitor.failed(error);
    monitor.log.error({ code: this.code }, t("operator.server.roomUnreadable"));
    store.postpone(this.code, Date.now() + UNREADABLE_RETRY_MS).catch(() => undefined);
    this.viewers.dismissAll(UNREADABLE);
    return UNREADABLE;
  }

  #answered(accepted: readonly Change<unknown>[]): void {
    // A connection that closed while its request waited was stored as present, and that must be taken back.
    // The same goes for one that has become a screen.
    for (const { watcher } of accepted)
      if (watcher && !this.viewers.includes(watcher.playerId)) this.#recheck(watcher);
    this.#schedulePush();
    this.#context.budget.pushDue();
    // Work that a request has just made due, such as the question after "Next", is no retry.
    this.#wakeAt(this.#log.dueAt, accepted.length > 0 ? 0 : DUE_RETRY_MS);
  }

  #schedulePush(): void {
    const [before, room] = [this.#pushed, this.state];
    if (room === before) return;
    // The start and the end of a round or a pause are never gathered, because everyone must see them together.
    const isTurn = before?.phase !== room?.phase || before?.pause?.at !== room?.pause?.at;
    if (!room || isTurn || before?.round?.number !== room.round?.number) this.#push();
    else if (!this.#gathering) {
      this.#gathering = true;
      this.#context.budget.schedule(this.viewers.size, () => {
        this.#gathering = false;
        this.#push();
      });
    }
  }

  #push(): void {
    if (!this.#log.loaded || this.#pushed === this.state) return;
    this.#pushed = this.state;
    this.#context.budget.spend(this.viewers.size);
    try {
      this.viewers.push(this.state);
    } catch (error) {
      this.#context.monitor.failed(error);
      this.viewers.dismissAll(UNREADABLE);
    }
  }
}
