import { t } from "@numberhall/messages";
import type { Monitor } from "../../operations/monitor.ts";
import type { RoomLogs } from "../../store/store.ts";

const LEASE_MS = 4_000;
/** A store that takes this long has kept players from moving, though it did not fail. */
export const STALL_MS = 1_000;
/** A renewal begins every second, so a gap this long means that the machine slept or the process stood still. */
const SLEEP_MS = 3_000;
const UNLISTED_KEPT_MS = 60_000;

/** This server's lease. Renewing it also shows whether the store takes writes, and which servers are alive. */
export class Lease {
  readonly serverId: string;
  ready = false;
  /** A later release has written to the store, so this server serves nobody from now on. */
  outdated = false;
  onChange: (ready: boolean) => void = () => undefined;
  onOutdated: () => void = () => undefined;

  readonly #store: RoomLogs;
  readonly #monitor: Monitor;
  #alive: readonly string[] = [];
  /** When the renewal that listed `#alive` was sent. */
  #listedAt = 0;
  /** When each unlisted server was first met in a room. */
  readonly #unlisted = new Map<string, number>();
  #servingSince = Date.now();
  #renewedAt = Date.now();
  #renewal: Promise<boolean> | null = null;

  constructor(store: RoomLogs, serverId: string, monitor: Monitor) {
    this.#store = store;
    this.serverId = serverId;
    this.#monitor = monitor;
  }

  /** When this server last came into service. On waking, a room's timer can fire before the next renewal does. */
  get servingSince(): number {
    const now = Date.now();
    return now - this.#renewedAt > SLEEP_MS ? now : this.#servingSince;
  }

  /** The other servers that were alive at the last renewal. */
  get others(): string[] {
    return this.#alive.filter((id) => id !== this.serverId);
  }

  get servers(): number {
    return Math.max(1, this.#alive.length);
  }

  /** Whether the store took the write. Calls that overlap share one. */
  renew(): Promise<boolean> {
    if (this.outdated) return Promise.resolve(false);
    return (this.#renewal ??= this.#renew().finally(() => (this.#renewal = null)));
  }

  /** Gives up the lease for good, and so leaves every room to the servers that can read it. */
  stepAside(): void {
    if (this.outdated) return;
    const wasReady = this.ready;
    [this.outdated, this.ready] = [true, false];
    this.#monitor.log.error(t("operator.server.steppingAside"));
    if (wasReady) this.onChange(false);
    this.onOutdated();
  }

  /** A server may have only just started, so it counts as lapsed only if a listing made after it was met lacks it. */
  hasLapsed(serverId: string): boolean {
    if (serverId === this.serverId || this.#alive.includes(serverId)) return false;
    const metAt = this.#unlisted.get(serverId) ?? Date.now();
    this.#unlisted.set(serverId, metAt);
    // After an outage every lease has lapsed, so the others get time to renew theirs.
    return this.#listedAt > metAt && this.#listedAt > this.servingSince + LEASE_MS;
  }

  async #renew(): Promise<boolean> {
    const [sentAt, wasReady] = [Date.now(), this.ready];
    [this.#servingSince, this.#renewedAt] = [this.servingSince, sentAt];
    try {
      this.#alive = await this.#store.renewLease(this.serverId, LEASE_MS);
      this.#listedAt = sentAt;
      if (!wasReady || Date.now() - sentAt > STALL_MS) this.#servingSince = Date.now();
      this.ready = !this.outdated;
    } catch (error) {
      this.#monitor.failed(error);
      this.ready = false;
    }
    for (const [id, metAt] of this.#unlisted) {
      if (this.#alive.includes(id) || sentAt - metAt > UNLISTED_KEPT_MS) this.#unlisted.delete(id);
    }
    if (this.ready !== wasReady && !this.outdated) this.onChange(this.ready);
    return this.ready;
  }
}
