import { LIMITS } from "@numberhall/protocol";
import { accept, DAY_MS, refuse, type Decision, type Refusal } from "@numberhall/rules";
import type { Config } from "../config.ts";
import { Allowance, Counts, MINUTE_MS, PeriodCount } from "../operations/counts.ts";
import { Pacer } from "../operations/turns.ts";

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

type LimitConfig = Pick<Config, "maxRooms" | "addressConnections" | "addressRooms" | "addressMisses">;

/** What one server counts across its connections. */
export class AddressLimits {
  readonly requests: Pacer;
  readonly unknownCodes: Allowance;
  /** Counted apart, so that a class that mistypes a room's code can still sign in. */
  readonly unknownCards: Allowance;
  /** Each of them may leave a profile behind for good. */
  readonly newPlayers: Allowance;
  readonly newGroups: Allowance;
  readonly profileChanges = new Allowance(PROFILE_CHANGES_A_MINUTE, MINUTE_MS, "error.limit.addressProfiles");
  readonly reports = new Allowance(NAMES_REPORTED_A_DAY, DAY_MS, "error.limit.addressReports");
  readonly #newRooms: Allowance;
  readonly #roomsToday = new PeriodCount(DAY_MS);
  readonly #maxRooms: number;

  constructor({ maxRooms, addressConnections, addressRooms, addressMisses }: LimitConfig) {
    this.#maxRooms = maxRooms;
    this.requests = new Pacer(addressConnections);
    this.#newRooms = new Allowance(addressRooms, MINUTE_MS, "error.limit.addressRooms");
    // A group lasts far longer than a room, so a day allows only as many as a minute does rooms.
    this.newGroups = new Allowance(addressRooms, DAY_MS, "error.limit.addressGroups");
    const newPlayers = Math.max(LEAST_NEW_PLAYERS_A_DAY, addressConnections * NEW_PLAYERS_PER_CONNECTION);
    this.newPlayers = new Allowance(newPlayers, DAY_MS, "error.limit.addressPlayers");
    this.unknownCards = new Allowance(addressMisses, MINUTE_MS, "error.limit.addressUnknownCards", {});
    this.unknownCodes = new Allowance(addressMisses, MINUTE_MS, "error.limit.addressUnknownCodes");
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

/** How many connections past its address's limit one player may hold. */
const SPARE_PER_PLAYER = 4;
/** Anyone can make up a token, so an address has only as many spare connections as ordinary ones, or this many. */
const LEAST_SPARE_PER_ADDRESS = 16;
/** The last of a server's connections are kept for addresses that hold only a few. */
const RESERVED_SHARE = 0.02;
const FEW_CONNECTIONS = 16;

/** The counts that include a connection: its address's, or else its player's and its address's spare ones. */
export type CountedAs = string | readonly string[];

interface Admission {
  /** Set if the address is past its limit, and this player is let in only to return to a room. */
  readonly restriction: Refusal | null;
  readonly countedAs: CountedAs;
}

/** Counts connections, for the server and for each address. */
export class ConnectionLimits {
  #admitted = 0;
  readonly #counts = new Counts();
  readonly #config: Config;

  constructor(config: Config) {
    this.#config = config;
  }

  /** `playerId` is given for someone who has been here before. `makeWay` closes a restricted connection, if there is one. */
  admit(address: string, playerId: string | undefined, makeWay: () => boolean): Decision<Admission> {
    const { maxConnections, addressConnections: max } = this.#config;
    const left = maxConnections - this.#admitted;
    if (left <= 0 || (left <= maxConnections * RESERVED_SHARE && this.#counts.of(address) >= FEW_CONNECTIONS))
      return refuse("rate_limited", "error.limit.serverConnections", { max: maxConnections });
    let admission: Admission = { restriction: null, countedAs: address };
    if (this.#counts.of(address) >= max) {
      const restriction = refuse("rate_limited", "error.limit.addressConnections", { max });
      const spare = `${address} spare`;
      if (playerId === undefined || this.#counts.of(playerId) >= SPARE_PER_PLAYER) return restriction;
      if (this.#counts.of(spare) >= Math.max(max, LEAST_SPARE_PER_ADDRESS) && !makeWay()) return restriction;
      admission = { restriction, countedAs: [playerId, spare] };
    }
    this.#count(admission.countedAs, 1);
    return accept(admission);
  }

  release(countedAs: CountedAs): void {
    this.#count(countedAs, -1);
  }

  #count(countedAs: CountedAs, amount: number): void {
    this.#admitted += amount;
    for (const key of [countedAs].flat()) this.#counts.add(key, amount);
  }
}

/** Once the server holds its most, an address may still have this many, so that newcomers get in. */
const SURE_PER_ADDRESS = 16;
const SWEEP_MS = 250;

interface ArrivalRules<T> {
  readonly perAddress: number;
  readonly inAll: number;
  /** It may close an arrival that is too old. Asking costs no heap afterwards, which a listener on every socket would. */
  readonly isOver: (arrival: T, ageMs: number) => boolean;
}

/** Sockets or sessions that are open but belong to no player yet. Each counts until it is admitted or closes. */
export class Arrivals<T> {
  readonly #rules: ArrivalRules<T>;
  readonly #counts = new Counts();
  readonly #open = new Map<T, { address: string; at: number }>();
  #sweeper: NodeJS.Timeout | undefined;

  constructor(rules: ArrivalRules<T>) {
    this.#rules = rules;
  }

  hasRoomFor(address: string): boolean {
    const { perAddress, inAll } = this.#rules;
    return this.#counts.of(address) < Math.max(SURE_PER_ADDRESS, this.#open.size < inAll ? perAddress : 0);
  }

  add(address: string, arrival: T): void {
    this.#counts.add(address);
    this.#open.set(arrival, { address, at: performance.now() });
    this.#sweeper ??= setInterval(() => this.#sweep(), SWEEP_MS).unref();
  }

  remove(arrival: T): void {
    const { address } = this.#open.get(arrival) ?? {};
    if (address !== undefined) this.#counts.add(address, -1);
    this.#open.delete(arrival);
  }

  #sweep(): void {
    const now = performance.now();
    for (const [arrival, { at }] of this.#open)
      if (this.#rules.isOver(arrival, now - at)) this.remove(arrival);
    if (this.#open.size > 0) return;
    clearInterval(this.#sweeper);
    this.#sweeper = undefined;
  }
}
