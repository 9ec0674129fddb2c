import { Counts } from "../operations/counts.ts";

/** Once the server holds its most, an address may still have this many, so that newcomers get in. */
const SURE_PER_ADDRESS = 16;
const SWEEP_MS = 250;

interface Rules<T> {
  readonly perAddress: number;
  readonly inAll: number;
  /** It may close an arrival that is too old. Asking costs no heap afterwards, which a listener on every socket would. */
  readonly isOver: (arrival: T, ageMs: number) => boolean;
}

/** Sockets or sessions that are open but belong to no player yet. Each counts until it is admitted or closes. */
export class Arrivals<T> {
  readonly #rules: Rules<T>;
  readonly #counts = new Counts();
  readonly #open = new Map<T, { address: string; at: number }>();
  #sweeper: NodeJS.Timeout | undefined;

  constructor(rules: Rules<T>) {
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
