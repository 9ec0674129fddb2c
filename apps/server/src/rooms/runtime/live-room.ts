import { OVERDUE_MS, type Decision, type Moment, type Random, type Refusal } from "@numberhall/rules";
import type { Monitor } from "../../operations/monitor.ts";
import { censusOf } from "../domain/census.ts";
import { Draft } from "../domain/draft.ts";
import { runDue } from "../domain/due.ts";
import { setPresence } from "../domain/seats.ts";
import type { RoomState } from "../domain/state.ts";
import { StoreError, type RoomLogs } from "../../store/store.ts";
import { Audience, type Watcher } from "./audience.ts";
import { STALL_MS, type Lease } from "./lease.ts";
import type { Bursts, Deadlines } from "./pacing.ts";
import { MISHANDLED, UNAVAILABLE, UNREADABLE } from "./refusals.ts";
import { RoomLog, UnreadableRoom } from "./room-log.ts";

export interface Task<T> {
  /** Pure: after a conflict it runs again, on the newer state. */
  decide(draft: Draft): Decision<T>;
  /** Runs once, when the outcome is stored, and before any push that follows from it. */
  settle(decision: Decision<T>, live: LiveRoom): void;
  /** Is present in the room, if the task is accepted. */
  readonly watcher?: Watcher;
}

export interface Surroundings {
  readonly store: RoomLogs;
  readonly lease: Lease;
  readonly monitor: Monitor;
  readonly random: Random;
  readonly commits: Bursts;
  readonly pushes: Deadlines;
  /** The queue is empty. */
  rested(live: LiveRoom): void;
  committed(live: LiveRoom, before: RoomState | null): void;
}

const BATCH = 256;
const QUEUE = 8_192;
const CONTENTION_MS = 2_000;
/** Work that is due but cannot be done yet is tried again at this pace. */
const RETRY_MS = 500;
const UNREADABLE_RETRY_MS = 3_600_000;

/** How long other people's changes are gathered into one push. */
function gatherMs(before: RoomState | null, room: RoomState | null, watchers: number): number {
  if (!room || before?.phase !== room.phase || before.round?.number !== room.round?.number) return 0;
  if (watchers > 200) return 430;
  return room.phase === "playing" && censusOf(room).players.length > 2 ? 226 : 50;
}

/** A room that this server is working on: one queue, through which every change to it passes. */
export class LiveRoom {
  readonly code: string;
  readonly audience: Audience;
  /** When the copy was last known to be current. */
  checkedAt = 0;
  /** The store failed, so the room may still list someone as present who has gone from this server. */
  unsettled = false;

  readonly #around: Surroundings;
  readonly #log: RoomLog;
  #queue: Task<unknown>[] = [];
  #draining = false;
  #woken = false;
  /** Players whose presence here may differ from what the room says; null if anyone's may. */
  #unsure: Set<string> | null = null;
  #recoveredAt = 0;
  #failed = false;
  #dueTimer: NodeJS.Timeout | undefined;
  #dueTimerAt = Infinity;
  #gathering = false;
  #flushed: RoomState | null = null;

  constructor(code: string, around: Surroundings) {
    this.code = code;
    this.#around = around;
    this.#log = new RoomLog(around.store, code);
    this.audience = new Audience(code);
  }

  get state(): RoomState | null {
    return this.#log.state;
  }

  get busy(): boolean {
    return this.#draining;
  }

  submit<T>(task: Task<T>): void {
    if (this.#queue.length < QUEUE) this.#queue.push(task);
    else task.settle(UNAVAILABLE, this);
    this.#drainSoon();
  }

  /** Checks the copy against the store, and does whatever is due. */
  wake(): void {
    this.#woken = true;
    this.#drainSoon();
  }

  unwatch(watcher: Watcher): void {
    this.audience.remove(watcher);
    this.#unsure?.add(watcher.playerId);
    this.wake();
  }

  flush(): void {
    this.#flushed = this.state;
    try {
      if (this.#log.loaded) this.audience.flush(this.state);
    } catch (error) {
      this.#around.monitor.failed(error);
      this.audience.dismissAll(UNREADABLE);
    }
  }

  stop(): void {
    clearTimeout(this.#dueTimer);
  }

  #drainSoon(): void {
    if (this.#draining) return;
    this.#draining = true;
    this.#around.commits.add(() => void this.#drain());
  }

  async #drain(): Promise<void> {
    this.#woken = false;
    const batch = this.#queue.splice(0, BATCH);
    let decisions: Decision<unknown>[];
    try {
      decisions = await this.#commit(batch);
    } catch (error) {
      // Those behind would wait as long again, for the same answer.
      batch.push(...this.#queue.splice(0));
      const refusal = this.#fail(error);
      decisions = batch.map(() => refusal);
    }
    batch.forEach((task, index) => this.#settle(task, decisions[index] ?? UNAVAILABLE));
    this.#gather();
    this.#around.pushes.hurry();
    this.#setDueTimer();
    this.#draining = false;
    if (this.#hasWork()) this.#drainSoon();
    else this.#around.rested(this);
  }

  #hasWork(): boolean {
    return this.#queue.length > 0 || this.#woken;
  }

  async #commit(batch: readonly Task<unknown>[]): Promise<Decision<unknown>[]> {
    const log = this.#log;
    const began = Date.now();
    if (!this.#around.lease.ready) throw new StoreError("it is not taking writes");
    // Reading first finds a frozen store before a clock's verdict is left waiting in its socket.
    let checked = !log.loaded || batch.length === 0 || log.dueAt <= began || this.#failed;
    if (checked) await this.#catchUp();
    if (this.#failed || Date.now() - began > STALL_MS)
      [this.#recoveredAt, this.#failed] = [Date.now(), false];

    for (; ; checked = true) {
      const draft = this.#prepare();
      const decisions = batch.map((task) => this.#decide(draft, task));
      const before = log.state;
      if (draft.state === before) {
        // A refusal, or a view, that rests on the copy stands only if the copy is current.
        if (checked || !(await this.#catchUp())) return this.#finish(decisions);
      } else if (await log.append(draft)) {
        this.#around.committed(this, before);
        return this.#finish(decisions);
      } else {
        this.#around.monitor.counts.conflicts++;
        this.#noteChanges(before);
      }
      if (Date.now() - began > CONTENTION_MS) throw new StoreError("a room is changing too fast to add to");
    }
  }

  async #catchUp(): Promise<boolean> {
    const before = this.state;
    const behind = await this.#log.catchUp();
    this.#noteChanges(before);
    return behind;
  }

  /** Another server may have declared this one dead, or the store may have rolled back. */
  #noteChanges(before: RoomState | null): void {
    if (before?.members !== this.state?.members) this.#unsure = null;
  }

  #finish(decisions: Decision<unknown>[]): Decision<unknown>[] | Promise<Decision<unknown>[]> {
    this.checkedAt = Date.now();
    this.unsettled = false;
    const { state } = this;
    // Removing nothing clears a due index that has outlived its room.
    const gone = state ? state.expired && state.unrecorded.length === 0 : decisions.length === 0;
    return gone ? this.#log.remove().then(() => decisions) : decisions;
  }

  /** Presence and due work come first, so that no move slips in after its clock. */
  #prepare(): Draft {
    const { lease, random, monitor } = this.#around;
    const moment: Moment = {
      now: Date.now(),
      servingSince: Math.max(lease.servingSince, this.#recoveredAt),
      random,
    };
    const draft = new Draft(this.state, moment);
    if (!this.state) return draft;
    const unsure = this.#unsure ?? this.state.members.map((member) => member.id);
    for (const id of unsure) setPresence(draft, id, lease.serverId, this.audience.holds(id));
    if (this.#unsure?.size !== 0) this.#unsure = new Set();
    for (const server of censusOf(this.state).servers)
      if (lease.hasLapsed(server)) draft.emit({ type: "lapse", server });
    // If this draft is not stored, its presence changes must be made again.
    for (const event of draft.events)
      if (event.type === "hold" || event.type === "release") this.#unsure.add(event.id);
    if (moment.now - this.#log.dueAt > OVERDUE_MS) monitor.counts.overdue++;
    if (this.#log.dueAt <= moment.now || draft.events.length > 0) runDue(draft);
    return draft;
  }

  #decide(draft: Draft, task: Task<unknown>): Decision<unknown> {
    try {
      return draft.attempt(() => {
        const decision = task.decide(draft);
        if (decision.ok && task.watcher?.open)
          setPresence(draft, task.watcher.playerId, this.#around.lease.serverId, true);
        return decision;
      });
    } catch (error) {
      this.#around.monitor.failed(error);
      return MISHANDLED;
    }
  }

  #settle(task: Task<unknown>, decision: Decision<unknown>): void {
    try {
      task.settle(decision, this);
    } catch (error) {
      this.#around.monitor.failed(error);
    }
    const { watcher } = task;
    if (decision.ok && watcher && !this.audience.holds(watcher.playerId)) this.unwatch(watcher);
  }

  #fail(error: unknown): Refusal {
    const { monitor, store, lease } = this.#around;
    [this.#failed, this.#unsure, this.#woken] = [true, null, false];
    [this.checkedAt, this.unsettled] = [0, error instanceof StoreError && this.state !== null];
    if (error instanceof StoreError) {
      if (lease.ready) {
        monitor.failed(error);
        void lease.renew();
      }
      return UNAVAILABLE;
    }
    if (!(error instanceof UnreadableRoom)) monitor.failed(error);
    monitor.log.error({ code: this.code }, "A room cannot be read, and is left as it is");
    store.postpone(this.code, Date.now() + UNREADABLE_RETRY_MS).catch(() => undefined);
    this.audience.dismissAll(UNREADABLE);
    return UNREADABLE;
  }

  #gather(): void {
    if (this.state === this.#flushed) return;
    const wait = gatherMs(this.#flushed, this.state, this.audience.size);
    if (wait === 0 || this.audience.size === 0) this.flush();
    else if (!this.#gathering) {
      this.#gathering = true;
      this.#around.pushes.add(wait, () => {
        this.#gathering = false;
        this.flush();
      });
    }
  }

  #setDueTimer(): void {
    const { dueAt } = this.#log;
    if (dueAt === this.#dueTimerAt) return;
    clearTimeout(this.#dueTimer);
    this.#dueTimerAt = dueAt;
    if (dueAt === Infinity) return;
    const wait = dueAt - Date.now();
    this.#dueTimer = setTimeout(
      () => {
        this.#dueTimerAt = Infinity;
        this.wake();
      },
      wait >= 0 ? wait + 1 : RETRY_MS,
    );
  }
}
