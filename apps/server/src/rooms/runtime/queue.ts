import type { Decision } from "@numberhall/rules";
import { UNAVAILABLE } from "../../operations/refusals.ts";
import type { Bursts } from "./bursts.ts";
import type { Change } from "./committer.ts";

export interface QueueOwner {
  /** Gives a decision for each change from the first on, as far as it gets, or one refusal for them all. It never rejects. */
  commit(batch: readonly Change<unknown>[]): Promise<Decision<unknown>[] | Decision<never>>;
  /** Every request of the batch has been answered. */
  answered(accepted: readonly Change<unknown>[]): void;
  emptied(): void;
}

interface Waiting extends Change<unknown> {
  readonly resolve: (decision: Decision<unknown>) => void;
}

const BATCH_SIZE = 256;
const MOST_WAITING = 8_192;

/** Every change to a room waits here. Those that wait together are committed together, one batch at a time. */
export class RoomQueue {
  busy = false;
  readonly #bursts: Bursts;
  readonly #owner: QueueOwner;
  readonly #waiting: Waiting[] = [];
  #woken = false;

  constructor(bursts: Bursts, owner: QueueOwner) {
    this.#bursts = bursts;
    this.#owner = owner;
  }

  add<T>({ decide, watcher }: Change<T>): Promise<Decision<T>> {
    if (this.#waiting.length >= MOST_WAITING) return Promise.resolve(UNAVAILABLE);
    return new Promise((resolve) => {
      this.#waiting.push({ decide, watcher, resolve: resolve as Waiting["resolve"] });
      this.#runSoon();
    });
  }

  /** Runs a batch even if nothing is waiting. */
  wake(): void {
    this.#woken = true;
    this.#runSoon();
  }

  #runSoon(): void {
    if (this.busy) return;
    this.busy = true;
    this.#bursts.add(() => void this.#run());
  }

  async #run(): Promise<void> {
    this.#woken = false;
    const batch = this.#waiting.splice(0, BATCH_SIZE);
    const outcome = await this.#owner.commit(batch);
    let accepted: Waiting[] = [];
    if (Array.isArray(outcome)) {
      if (outcome.length < batch.length) this.#waiting.unshift(...batch.splice(outcome.length));
      batch.forEach(({ resolve }, index) => resolve(outcome[index] ?? UNAVAILABLE));
      accepted = batch.filter((_, index) => outcome[index]?.ok);
    } else {
      // Those that came meanwhile would wait as long again, only to get the same refusal.
      for (const { resolve } of [...batch, ...this.#waiting.splice(0)]) resolve(outcome);
      this.#woken = false;
    }
    // Handlers go on in microtasks. Waiting them out keeps the state still, and pushes back, until all have answered.
    setImmediate(() => {
      this.#owner.answered(accepted);
      this.busy = false;
      if (this.#waiting.length > 0 || this.#woken) this.#runSoon();
      else this.#owner.emptied();
    });
  }
}
