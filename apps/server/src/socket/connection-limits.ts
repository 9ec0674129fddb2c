import { accept, refuse, type Decision, type Refusal } from "@numberhall/rules";
import type { Config } from "../config.ts";

/** How many connections past its address's limit one player may hold. */
const SPARE_PER_PLAYER = 4;

interface Admission {
  /** Set if the address is past its limit, and this player is let in only to return to a room. */
  readonly restriction: Refusal | null;
  /** The address or the player whose count includes this connection. */
  readonly countedAs: string;
}

/** Counts connections, for the server and for each address. */
export class ConnectionLimits {
  admitted = 0;
  readonly #counts = new Map<string, number>();
  readonly #config: Pick<Config, "maxConnections" | "addressConnections">;

  constructor(config: Pick<Config, "maxConnections" | "addressConnections">) {
    this.#config = config;
  }

  /** `playerId` is given for someone who has been here before. */
  admit(address: string, playerId: string | undefined): Decision<Admission> {
    const { maxConnections, addressConnections } = this.#config;
    if (this.admitted >= maxConnections)
      return refuse("rate_limited", "error.limit.serverConnections", { max: maxConnections });
    let admission: Admission = { restriction: null, countedAs: address };
    if (this.#count(address) >= addressConnections) {
      const restriction = refuse("rate_limited", "error.limit.addressConnections", {
        max: addressConnections,
      });
      if (playerId === undefined || this.#count(playerId) >= SPARE_PER_PLAYER) return restriction;
      admission = { restriction, countedAs: playerId };
    }
    this.admitted++;
    this.#counts.set(admission.countedAs, this.#count(admission.countedAs) + 1);
    return accept(admission);
  }

  release(countedAs: string): void {
    this.admitted--;
    if (this.#count(countedAs) === 1) this.#counts.delete(countedAs);
    else this.#counts.set(countedAs, this.#count(countedAs) - 1);
  }

  #count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }
}
