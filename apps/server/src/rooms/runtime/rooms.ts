import { accept, randomHex, type Decision, type Random } from "@numberhall/rules";
import type { Monitor } from "../../operations/monitor.ts";
import { censusOf } from "../domain/census.ts";
import type { Draft } from "../domain/draft.ts";
import { RECORDING_MS } from "../domain/due.ts";
import type { RoomState, Unrecorded } from "../domain/state.ts";
import type { RoomLogs } from "../../store/store.ts";
import type { Watcher } from "./audience.ts";
import { Lease } from "./lease.ts";
import { LiveRoom, type Surroundings, type Task } from "./live-room.ts";
import { Bursts, Deadlines } from "./pacing.ts";
import { UNAVAILABLE } from "./refusals.ts";
import { repeat } from "../../operations/repeat.ts";

/** Puts results on the boards, and returns the ids of those that are there now. */
export type Recorder = (results: readonly Unrecorded[]) => Promise<string[]>;

const PULSE_MS = 1_000;
const POLL_MS = 500;
/** A server with players in the room runs its work on time; polling is for rooms that have none. */
const POLL_LAG_MS = 200;
const BURST_GAP_MS = 16;
const BURST_PATIENCE_MS = 48;
const PUSH_SLACK_MS = 14;
const NUDGE_MS = 20;
/** A nudge can be lost, so a quiet room is checked against the store this often. */
const CHECK_MS = { shared: 2_000, alone: 15_000 };

/** All the rooms that this server is working on. None is owned: any other server may change it too. */
export class Rooms {
  readonly lease: Lease;
  /** Requests that are read in one of these are committed in it too. */
  readonly bursts = new Bursts(BURST_GAP_MS, BURST_PATIENCE_MS);
  /** In the whole store, as of the last poll. */
  count = 0;

  readonly #store: RoomLogs;
  readonly #monitor: Monitor;
  readonly #record: Recorder;
  readonly #around: Surroundings;
  readonly #live = new Map<string, LiveRoom>();
  readonly #recording = new Set<string>();
  readonly #nudges = new Map<string, Set<string>>();
  #stops: (() => void)[] = [];
  #stopping = false;

  constructor(store: RoomLogs, record: Recorder, monitor: Monitor, random: Random) {
    this.#store = store;
    this.#record = record;
    this.#monitor = monitor;
    this.lease = new Lease(store, randomHex(random).slice(0, 10), monitor);
    this.#around = {
      store,
      monitor,
      random,
      lease: this.lease,
      commits: this.bursts,
      pushes: new Deadlines(PUSH_SLACK_MS),
      committed: (live, before) => this.#committed(live, before),
      rested: (live) => this.#rested(live),
    };
  }

  /** How many rooms are in this server's memory. */
  get cached(): number {
    return this.#live.size;
  }

  async start(): Promise<void> {
    await this.#store.onNudge(this.lease.serverId, (code) => this.#wake(code));
    await this.lease.renew();
    await this.#poll();
    this.#stops = [repeat(PULSE_MS, () => this.#pulse()), repeat(POLL_MS, () => this.#poll())];
  }

  submit<T>(code: string, task: Task<T>): void {
    if (this.#stopping) task.settle(UNAVAILABLE, new LiveRoom(code, this.#around));
    else this.#open(code).submit(task);
  }

  /** For a task whose answer needs no view. */
  ask<T>(code: string, decide: (draft: Draft) => Decision<T>): Promise<Decision<T>> {
    return new Promise((settle) => this.submit(code, { decide, settle }));
  }

  unwatch(code: string, watcher: Watcher): void {
    // A server that is stopping leaves its players to its lease, so they can move to another unnoticed.
    if (!this.#stopping) this.#live.get(code)?.unwatch(watcher);
  }

  /** Takes no more work, and finishes what it has. */
  async stop(): Promise<void> {
    this.bursts.run();
    this.#stopping = true;
    for (const stop of this.#stops) stop();
    while ([...this.#live.values()].some((live) => live.busy))
      await new Promise((resolve) => setTimeout(resolve, NUDGE_MS));
    for (const live of this.#live.values()) {
      live.flush();
      live.stop();
    }
    this.#live.clear();
    this.#sendNudges();
  }

  #open(code: string): LiveRoom {
    let live = this.#live.get(code);
    if (!live) this.#live.set(code, (live = new LiveRoom(code, this.#around)));
    return live;
  }

  /** Also for a room with nobody here: a nudge means that it lists this server, which a rollback can bring back. */
  #wake(code: string): void {
    if (!this.#stopping) this.#open(code).wake();
  }

  async #pulse(): Promise<void> {
    const { lease } = this;
    if (!(await lease.renew()) || this.#stopping) return;
    const staleAt = Math.max(
      lease.servingSince,
      Date.now() - (lease.servers > 1 ? CHECK_MS.shared : CHECK_MS.alone),
    );
    for (const live of this.#live.values()) {
      const servers = live.state ? censusOf(live.state).servers : [];
      if (live.checkedAt < staleAt || servers.some((server) => lease.hasLapsed(server))) live.wake();
    }
  }

  async #poll(): Promise<void> {
    if (!this.lease.ready) return;
    try {
      const { codes, rooms } = await this.#store.due(Date.now() - POLL_LAG_MS);
      this.count = rooms;
      for (const code of codes) this.#wake(code);
    } catch (error) {
      this.#monitor.failed(error);
      // An outage that falls between two renewals must still count for the clocks.
      await this.lease.renew();
    }
  }

  #committed({ code, state }: LiveRoom, before: RoomState | null): void {
    if (!before) this.count++;
    if (state?.unrecorded.length && state.unrecorded !== before?.unrecorded) void this.#recordAll(state);
    // Those who held a player before must hear that the player has gone.
    for (const room of before?.members === state?.members ? [state] : [before, state]) {
      for (const server of room ? censusOf(room).servers : [])
        if (server !== this.lease.serverId) this.#nudge(server, code);
    }
  }

  #rested(live: LiveRoom): void {
    const { state, code } = live;
    if (state && (state.unrecorded[0]?.at ?? Infinity) + RECORDING_MS <= Date.now())
      void this.#recordAll(state);
    if (live.audience.size > 0 || live.unsettled || this.#recording.has(code)) return;
    live.stop();
    this.#live.delete(code);
  }

  /** Runs beside the room's queue, so that a slow board never delays a move. */
  async #recordAll({ code, unrecorded }: RoomState): Promise<void> {
    if (this.#recording.has(code) || this.#stopping || !this.lease.ready) return;
    this.#recording.add(code);
    const ids = await this.#record(unrecorded);
    if (ids.length === 0) {
      this.#recording.delete(code);
      return;
    }
    this.submit(code, {
      decide(draft) {
        if (draft.state?.unrecorded.some(({ id }) => ids.includes(id))) draft.emit({ type: "recorded", ids });
        return accept(undefined);
      },
      settle: (decision, { state }) => {
        this.#recording.delete(code);
        if (decision.ok && state?.unrecorded.length && ids.length === unrecorded.length)
          void this.#recordAll(state);
      },
    });
  }

  #nudge(server: string, code: string): void {
    if (this.#nudges.size === 0) setTimeout(() => this.#sendNudges(), NUDGE_MS);
    this.#nudges.set(server, (this.#nudges.get(server) ?? new Set<string>()).add(code));
  }

  #sendNudges(): void {
    for (const [server, codes] of this.#nudges) this.#store.nudge(server, [...codes]);
    this.#nudges.clear();
  }
}
