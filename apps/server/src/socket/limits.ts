import { LIMITS } from "@numberhall/protocol";
import { DAY_MS, refuse, type Refusal } from "@numberhall/rules";
import type { Config } from "../config.ts";
import { Allowance, MINUTE_MS, PeriodCount } from "../operations/counts.ts";
import { Pacer } from "../operations/pacer.ts";

/** Renames and erasures that players ask for themselves, each of which writes a profile and opens rooms. */
const PROFILE_CHANGES_A_MINUTE = 300;
const NEW_PLAYERS_PER_CONNECTION = 10;
const LEAST_NEW_PLAYERS_A_DAY = 1_000;
const NAMES_REPORTED_A_DAY = 20;
/** However full the server is, an address may make this many rooms in a day. */
const SURE_ROOMS_A_DAY = 20;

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

export type LimitConfig = Pick<Config, "maxRooms" | "addressConnections" | "addressRooms" | "addressMisses">;

/** What one server counts across its connections. */
export class AddressLimits {
  readonly requests: Pacer;
  readonly unknownCodes: Allowance;
  /** Counted apart, so that a class that mistypes a room's code can still sign in. */
  readonly unknownCards: Allowance;
  /** Each of them may leave a profile behind for good. */
  readonly newPlayers: Allowance;
  readonly newGroups: Allowance;
  readonly profileChanges = new Allowance(PROFILE_CHANGES_A_MINUTE, MINUTE_MS, (limit) =>
    refuse("rate_limited", "error.limit.addressProfiles", limit),
  );
  readonly reports = new Allowance(NAMES_REPORTED_A_DAY, DAY_MS, (limit) =>
    refuse("rate_limited", "error.limit.addressReports", limit),
  );
  readonly #newRooms: Allowance;
  readonly #roomsToday = new PeriodCount(DAY_MS);
  readonly #maxRooms: number;

  constructor({ maxRooms, addressConnections, addressRooms, addressMisses }: LimitConfig) {
    this.#maxRooms = maxRooms;
    this.requests = new Pacer(addressConnections);
    this.#newRooms = new Allowance(addressRooms, MINUTE_MS, (limit) =>
      refuse("rate_limited", "error.limit.addressRooms", limit),
    );
    // A group lasts far longer than a room, so a day allows only as many as a minute does rooms.
    this.newGroups = new Allowance(addressRooms, DAY_MS, (limit) =>
      refuse("rate_limited", "error.limit.addressGroups", limit),
    );
    const newPlayers = Math.max(LEAST_NEW_PLAYERS_A_DAY, addressConnections * NEW_PLAYERS_PER_CONNECTION);
    this.newPlayers = new Allowance(newPlayers, DAY_MS, (limit) =>
      refuse("rate_limited", "error.limit.addressPlayers", limit),
    );
    this.unknownCards = new Allowance(addressMisses, MINUTE_MS, () =>
      refuse("rate_limited", "error.limit.addressUnknownCards"),
    );
    this.unknownCodes = new Allowance(addressMisses, MINUTE_MS, (limit) =>
      refuse("rate_limited", "error.limit.addressUnknownCodes", limit),
    );
  }

  takeRoom(address: string, rooms: number, servers: number): Refusal | null {
    const most = this.#maxRooms * servers;
    if (rooms >= most) return refuse("rate_limited", "error.limit.serverRooms", { max: most });
    // An address always leaves as many rooms for others as it has made today.
    if (this.#roomsToday.of(address) >= Math.max(SURE_ROOMS_A_DAY, most - rooms))
      return refuse("rate_limited", "error.limit.addressRoomShare");
    const refusal = this.#newRooms.take(address);
    if (!refusal) this.#roomsToday.add(address);
    return refusal;
  }
}
