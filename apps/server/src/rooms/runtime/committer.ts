import { t } from "@numberhall/messages";
import { OVERDUE_MS, type Decision, type Random, type Calendar } from "@numberhall/rules";
import type { Monitor } from "../../operations/monitor.ts";
import { refusalFor, StoreError } from "../../operations/refusals.ts";
import type { WordLists } from "../../players/names.ts";
import { Draft } from "../domain/draft.ts";
import { runDue } from "../domain/due.ts";
import { setPresence } from "../domain/seats.ts";
import type { RoomState } from "../domain/state.ts";
import type { Bursts } from "./bursts.ts";
import { STALL_MS, type Lease } from "./lease.ts";
import type { RoomLog } from "./room-log.ts";
import type { Viewers } from "./viewers.ts";
import type { Watcher } from "./watcher.ts";

export interface Change<T> {
  /** It must be pure, because after a conflict it runs again on the newer state. */
  readonly decide: (draft: Draft) => Decision<T>;
  /** The connection whose player counts as present once the change is accepted. */
  readonly watcher?: Watcher;
  /** Whether it is a screen from now on, which makes nobody present. Left out, it stays what it was. */
  readonly asScreen?: boolean;
}

export interface CommitContext {
  /** The store answers many rooms at once, and their bots and deals must not then all run in one stretch. */
  readonly afterReads: Bursts;
  readonly calendar: Calendar;
  readonly lease: Lease;
  readonly monitor: Monitor;
  readonly random: Random;
  readonly words: () => WordLists;
}

/** How long a room keeps trying while other servers get in first. */
const CONTENTION_MS = 2_000;
/** Grading a guess can take milliseconds, so a batch is cut short once it has taken this long. */
const DECIDING_MS = 6;

/** Keeps what a room says about who is connected in step with this server's connections, and with the leases. */
export class Presence {
  readonly #viewers: Viewers;
  readonly #lease: Lease;
  /** The players about whom the room may be wrong, or null if it may be wrong about anyone. */
  #doubted: Set<string> | null = null;
  #members: RoomState["members"] = [];
  #servers: readonly string[] = [];

  constructor(viewers: Viewers, lease: Lease) {
    this.#viewers = viewers;
    this.#lease = lease;
  }

  doubt(playerId: string): void {
    this.#doubted?.add(playerId);
  }

  doubtAll(): void {
    this.#doubted = null;
  }

  /** The servers that hold a member's connection. Every commit asks, and a move leaves the members as they are. */
  serversOf({ members }: RoomState): readonly string[] {
    if (members !== this.#members) {
      this.#members = members;
      this.#servers = [...new Set(members.flatMap((member) => member.servers))];
    }
    return this.#servers;
  }

  markPresent(draft: Draft, watcher: Watcher, asScreen = this.#viewers.isScreen(watcher)): void {
    if (!asScreen) setPresence(draft, watcher.playerId, this.#lease.serverId, true);
  }

  /** Adds the events that correct the room. Call it on a draft that has no events yet. */
  correct(draft: Draft): void {
    const { room } = draft;
    for (const id of this.#doubted ?? room.members.map((member) => member.id))
      setPresence(draft, id, this.#lease.serverId, this.#viewers.includes(id));
    if (this.#doubted?.size !== 0) this.#doubted = new Set();
    for (const server of this.serversOf(room))
      if (this.#lease.hasLapsed(server)) draft.emit({ type: "lapse", server });
    // The draft may never be stored, so whoever it corrects is checked once more.
    for (const event of draft.events)
      if (event.type === "hold" || event.type === "release") this.#doubted.add(event.id);
  }
}

/** Decides a batch of changes to one room, and appends them to its log if that has not moved meanwhile. */
export class Committer {
  readonly #log: RoomLog;
  readonly #presence: Presence;
  readonly #context: CommitContext;
  readonly #appended: (before: RoomState | null) => void;
  /** When this room last came back from a failure or a stall of the store. */
  #recoveredAt = 0;
  #failed = false;

  constructor(
    log: RoomLog,
    presence: Presence,
    context: CommitContext,
    appended: (before: RoomState | null) => void,
  ) {
    this.#log = log;
    this.#presence = presence;
    this.#context = context;
    this.#appended = appended;
  }

  /** An empty batch checks the copy against the store, and does whatever is due. The last changes may be left undecided. */
  async commit(batch: readonly Change<unknown>[]): Promise<Decision<unknown>[]> {
    const log = this.#log;
    const began = Date.now();
    try {
      if (!this.#context.lease.ready) throw new StoreError(t("operator.server.notReady"));
      // Reading first finds out that the store is frozen before a time-out is written to it, to land much later.
      let isCurrent = !log.loaded || batch.length === 0 || log.dueAt <= began || this.#failed;
      if (isCurrent) await this.#catchUp();
      if (this.#failed || Date.now() - began > STALL_MS) this.#recoveredAt = Date.now();
      this.#failed = false;

      for (; ; isCurrent = true) {
        const before = log.state;
        const decide = (): [Draft, Decision<unknown>[]] => {
          const draft = this.#newDraft();
          return [draft, this.#decideSome(draft, batch)];
        };
        const [draft, decisions] = isCurrent ? await this.#context.afterReads.run(decide) : decide();
        if (draft.state === before) {
          // Nothing is written, so only a read can show that a refusal or a view rests on the current state.
          if (isCurrent || !(await this.#catchUp())) return decisions;
        } else if (await log.append(draft)) {
          this.#appended(before);
          return decisions;
        } else {
          this.#context.monitor.counts.conflicts++;
          this.#noteOthersChanges(before);
        }
        if (Date.now() - began > CONTENTION_MS) throw new StoreError(t("operator.server.roomContended"));
      }
    } catch (error) {
      this.#failed = true;
      this.#presence.doubtAll();
      throw error;
    }
  }

  async #catchUp(): Promise<boolean> {
    const before = this.#log.state;
    const wasBehind = await this.#log.catchUp(this.#context.afterReads);
    this.#noteOthersChanges(before);
    return wasBehind;
  }

  /** Another server may have declared this one dead, or the store may have rolled back. */
  #noteOthersChanges(before: RoomState | null): void {
    if (before?.members !== this.#log.state?.members) this.#presence.doubtAll();
  }

  /** Presence and due work come first, so that no move slips in after its clock has run out. */
  #newDraft(): Draft {
    const { lease, random, monitor, words, calendar } = this.#context;
    const { state, dueAt } = this.#log;
    const now = Date.now();
    const servingSince = Math.max(lease.servingSince, this.#recoveredAt);
    const draft = new Draft(state, { now, servingSince, random }, words(), calendar);
    if (!state) return draft;
    this.#presence.correct(draft);
    if (now - dueAt > OVERDUE_MS) monitor.counts.overdue++;
    if (dueAt <= now || draft.events.length > 0) runDue(draft);
    return draft;
  }

  #decideSome(draft: Draft, batch: readonly Change<unknown>[]): Decision<unknown>[] {
    const decisions: Decision<unknown>[] = [];
    for (const change of batch) {
      if (decisions.length > 0 && Date.now() - draft.moment.now >= DECIDING_MS) break;
      decisions.push(this.#decide(draft, change));
    }
    return decisions;
  }

  #decide(draft: Draft, { decide, watcher, asScreen }: Change<unknown>): Decision<unknown> {
    try {
      return draft.attempt(() => {
        const decision = decide(draft);
        if (decision.ok && watcher?.open) this.#presence.markPresent(draft, watcher, asScreen);
        return decision;
      });
    } catch (error) {
      this.#context.monitor.failed(error);
      return refusalFor(error);
    }
  }
}
