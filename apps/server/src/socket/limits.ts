// Counted by hand because each check must be synchronous: it sits between a request and its place in a room's queue.

import { LIMITS } from "@numberhall/protocol";
import { refuse, type Refusal } from "@numberhall/rules";
import type { Config } from "../config.ts";

const MINUTE_MS = 60_000;

export const TOO_FAST = refuse("rate_limited", "error.limit.requests", { max: LIMITS.requestsPerSecond });

/** A token bucket for one connection's requests. */
export class RequestAllowance {
  #left: number = LIMITS.requestBurst;
  #at = Date.now();

  take(cost: number): boolean {
    const now = Date.now();
    this.#left = Math.min(
      LIMITS.requestBurst,
      this.#left + (Math.max(0, now - this.#at) * LIMITS.requestsPerSecond) / 1000,
    );
    this.#at = now;
    if (this.#left < cost) return false;
    this.#left -= cost;
    return true;
  }
}

/** Counts something per address, in minutes that begin with the address's first. */
class PerMinute {
  readonly #minutes = new Map<string, { endsAt: number; count: number }>();
  readonly #limit: number;
  readonly #refusal: Refusal;

  constructor(limit: number, reason: "error.limit.addressRooms" | "error.limit.addressUnknownCodes") {
    this.#limit = limit;
    this.#refusal = refuse("rate_limited", reason, { max: limit });
  }

  refusal(address: string): Refusal | null {
    return (this.#current(address)?.count ?? 0) >= this.#limit ? this.#refusal : null;
  }

  add(address: string): void {
    const minute = this.#current(address);
    if (minute) minute.count++;
    else this.#minutes.set(address, { endsAt: Date.now() + MINUTE_MS, count: 1 });
  }

  #current(address: string): { count: number } | undefined {
    // A map keeps the order of insertion, so the minutes that are over are at its front.
    for (const [oldest, { endsAt }] of this.#minutes) {
      if (endsAt > Date.now()) break;
      this.#minutes.delete(oldest);
    }
    return this.#minutes.get(address);
  }
}

export type LimitConfig = Pick<Config, "maxRooms" | "addressRooms" | "addressMisses">;

/** What one server counts across its connections. */
export class AddressLimits {
  readonly unknownCodes: PerMinute;
  readonly #newRooms: PerMinute;
  readonly #maxRooms: number;

  constructor({ maxRooms, addressRooms, addressMisses }: LimitConfig) {
    this.#maxRooms = maxRooms;
    this.#newRooms = new PerMinute(addressRooms, "error.limit.addressRooms");
    this.unknownCodes = new PerMinute(addressMisses, "error.limit.addressUnknownCodes");
  }

  takeRoom(address: string, rooms: number, servers: number): Refusal | null {
    const most = this.#maxRooms * servers;
    if (rooms >= most) return refuse("rate_limited", "error.limit.serverRooms", { max: most });
    const refusal = this.#newRooms.refusal(address);
    if (!refusal) this.#newRooms.add(address);
    return refusal;
  }
}
