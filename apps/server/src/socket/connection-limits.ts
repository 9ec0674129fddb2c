import { accept, refuse, type Decision, type Refusal } from "@numberhall/rules";
import type { Config } from "../config.ts";
import { Counts } from "../operations/counts.ts";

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
  readonly #config: Pick<Config, "maxConnections" | "addressConnections">;

  constructor(config: Pick<Config, "maxConnections" | "addressConnections">) {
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
      const [restriction, spare] = [
        refuse("rate_limited", "error.limit.addressConnections", { max }),
        `${address} spare`,
      ];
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
