import type { EventEmitter } from "node:events";
import { Tally } from "../operations/counts.ts";

/** Once the server holds its most, an address may still have this many, so that newcomers get in. */
const SURE_PER_ADDRESS = 16;

/** Sockets or sessions that are open but belong to no player yet. Each counts until it is admitted or closes. */
export class Arrivals {
  readonly #counts = new Tally();
  readonly #releases = new Map<EventEmitter, () => void>();
  readonly #perAddress: number;
  readonly #inAll: number;

  constructor(perAddress: number, inAll: number) {
    this.#perAddress = Math.max(perAddress, SURE_PER_ADDRESS);
    this.#inAll = inAll;
  }

  hasRoomFor(address: string): boolean {
    return (
      this.#counts.of(address) < (this.#releases.size < this.#inAll ? this.#perAddress : SURE_PER_ADDRESS)
    );
  }

  /** `deadline` ends an arrival that is never admitted. */
  add(address: string, arrival: EventEmitter, deadline?: NodeJS.Timeout): void {
    const release = (): void => {
      clearTimeout(deadline);
      this.#counts.add(address, -1);
      this.#releases.delete(arrival);
      arrival.off("close", release);
    };
    this.#counts.add(address);
    this.#releases.set(arrival, release);
    arrival.on("close", release);
  }

  admit(arrival: EventEmitter): void {
    this.#releases.get(arrival)?.();
  }
}
