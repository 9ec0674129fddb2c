import { accept, formatNumber, refuse, type Decision, type Refusal } from "@numberhall/rules";
import type { Config } from "../config.ts";

/** How many connections past its address's limit one player may hold. */
const SPARE_PER_PLAYER = 4;

export interface Pass {
  /** Set if the address is past its limit, and this player is let in only to return to a room. */
  readonly probation: Refusal | null;
  /** What the connection is counted against. */
  readonly key: string;
}

/** Counts connections, for the server and for each address. */
export class Door {
  connections = 0;
  readonly #counts = new Map<string, number>();
  readonly #config: Pick<Config, "maxConnections" | "addressConnections">;

  constructor(config: Pick<Config, "maxConnections" | "addressConnections">) {
    this.#config = config;
  }

  /** `playerId` is given for someone who has been here before. */
  enter(address: string, playerId: string | undefined): Decision<Pass> {
    const { maxConnections, addressConnections } = this.#config;
    if (this.connections >= maxConnections) {
      return refuse(
        "rate_limited",
        `This server is full: it takes ${formatNumber(maxConnections)} connections.`,
      );
    }
    let pass: Pass = { probation: null, key: address };
    if (this.#count(address) >= addressConnections) {
      const probation = refuse(
        "rate_limited",
        `Your network has reached its limit of ${formatNumber(addressConnections)} connections.`,
      );
      if (playerId === undefined || this.#count(playerId) >= SPARE_PER_PLAYER) return probation;
      pass = { probation, key: playerId };
    }
    this.connections++;
    this.#counts.set(pass.key, this.#count(pass.key) + 1);
    return accept(pass);
  }

  leave(key: string): void {
    this.connections--;
    if (this.#count(key) === 1) this.#counts.delete(key);
    else this.#counts.set(key, this.#count(key) - 1);
  }

  #count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }
}
