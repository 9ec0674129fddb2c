import type { Monitor } from "../../operations/monitor.ts";
import type { RoomLogs } from "../../store/store.ts";

const LEASE_MS = 4_000;
/** A store that takes this long has kept players from moving, though it did not fail. */
export const STALL_MS = 1_000;
const SUSPECTS_KEPT_MS = 60_000;

/** This server's lease. Renewing it also shows whether the store takes writes, and which servers are alive. */
export class Lease {
  readonly serverId: string;
  ready = false;
  /** When this server last came into service. */
  servingSince = Date.now();
  onChange: (ready: boolean) => void = () => undefined;

  readonly #store: RoomLogs;
  readonly #monitor: Monitor;
  #alive: readonly string[] = [];
  /** When the renewal that listed `#alive` was sent. */
  #listedAt = 0;
  /** When each unlisted server was first met in a room. */
  readonly #suspects = new Map<string, number>();
  #renewal: Promise<boolean> | null = null;

  constructor(store: RoomLogs, serverId: string, monitor: Monitor) {
    this.#store = store;
    this.serverId = serverId;
    this.#monitor = monitor;
  }

  get servers(): number {
    return Math.max(1, this.#alive.length);
  }

  /** Whether the store took the write. Calls that overlap share one. */
  renew(): Promise<boolean> {
    return (this.#renewal ??= this.#renew().finally(() => (this.#renewal = null)));
  }

  /** Only a listing made after a server was met can condemn it: it may have just started. */
  hasLapsed(serverId: string): boolean {
    if (serverId === this.serverId || this.#alive.includes(serverId)) return false;
    const metAt = this.#suspects.get(serverId) ?? Date.now();
    this.#suspects.set(serverId, metAt);
    // After an outage every lease has lapsed, so the others get time to renew theirs.
    return this.#listedAt > metAt && this.#listedAt > this.servingSince + LEASE_MS;
  }

  async #renew(): Promise<boolean> {
    const [sentAt, wasReady] = [Date.now(), this.ready];
    try {
      this.#alive = await this.#store.renewLease(this.serverId, LEASE_MS);
      this.#listedAt = sentAt;
      if (!wasReady || Date.now() - sentAt > STALL_MS) this.servingSince = Date.now();
      this.ready = true;
    } catch (error) {
      this.#monitor.failed(error);
      this.ready = false;
    }
    for (const [id, metAt] of this.#suspects) {
      if (this.#alive.includes(id) || sentAt - metAt > SUSPECTS_KEPT_MS) this.#suspects.delete(id);
    }
    if (this.ready !== wasReady) this.onChange(this.ready);
    return this.ready;
  }
}
