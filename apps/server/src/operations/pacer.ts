import type { Refusal } from "@numberhall/rules";
import { TOO_BUSY } from "./turns.ts";

const WINDOW_MS = 10;
const MOST_WAITING = 8_192;
/** The pace is twice an address's limit on connections, but a low limit does not lower it. */
const LEAST_PER_SECOND = 4_000;

/** Spreads each address's requests over time. Those past its pace wait, in order, while other addresses go ahead. */
export class Pacer {
  readonly #perWindow: number;
  readonly #spent = new Map<string, number>();
  readonly #waiting = new Map<string, { cost: number; resume: () => void }[]>();

  constructor(addressConnections = 0) {
    this.#perWindow = (Math.max(LEAST_PER_SECOND, 2 * addressConnections) * WINDOW_MS) / 1_000;
  }

  /** Null if the request may go at once. */
  admit(address: string, cost: number): Promise<void> | Refusal | null {
    if (this.#spend(address, cost)) return null;
    const queue = this.#waiting.get(address) ?? [];
    if (queue.length >= MOST_WAITING) return TOO_BUSY;
    this.#waiting.set(address, queue);
    return new Promise((resume) => queue.push({ cost, resume }));
  }

  #spend(address: string, cost: number): boolean {
    const spent = this.#spent.get(address) ?? 0;
    if (spent >= this.#perWindow) return false;
    if (this.#spent.size === 0) setTimeout(() => this.#nextWindow(), WINDOW_MS);
    this.#spent.set(address, spent + cost);
    return true;
  }

  #nextWindow(): void {
    this.#spent.clear();
    for (const [address, queue] of this.#waiting) {
      while (queue[0] && this.#spend(address, queue[0].cost)) queue.shift()?.resume();
      if (queue.length === 0) this.#waiting.delete(address);
    }
  }
}
