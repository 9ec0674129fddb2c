// Some work grows with a room, a round or a board. It takes turns, so that moves never wait long for it.

import { refuse, type Decision, type Refusal } from "@numberhall/rules";

/** After working for this long, it rests for as long again. */
const STINT_MS = 8;
const LONGEST_REST_MS = 50;
const MOST_IN_LANE = 4_096;

export const TOO_BUSY = refuse("rate_limited", "error.limit.addressBusy");

type Job<T> = () => Promise<Decision<T>>;

/** A lane, which is usually an address, runs one job at a time. Lanes get turns alike, however long each is. */
export class Turns {
  readonly #lanes = new Map<string, { last: Promise<unknown>; length: number }>();
  readonly #unbegun = new Map<string, { outcome?: Promise<Decision<unknown>> }>();
  readonly #waiting: (() => void)[] = [];
  #giving = false;
  #stintBegan = 0;

  /** Await it between any two pieces of work that take a few milliseconds each. */
  readonly next = (): Promise<void> =>
    new Promise((resolve) => {
      this.#waiting.push(resolve);
      if (this.#giving) return;
      this.#giving = true;
      setImmediate(() => this.#beginStint());
    });

  run<T>(name: string, job: Job<T>): Promise<Decision<T>> {
    if (this.#isFull(name)) return Promise.resolve(TOO_BUSY);
    const lane = this.#lanes.get(name) ?? { last: Promise.resolve(), length: 0 };
    this.#lanes.set(name, lane);
    lane.length++;
    const outcome = lane.last.then(this.next).then(job);
    const leave = (): void => void (--lane.length === 0 && this.#lanes.delete(name));
    lane.last = outcome.then(leave, leave);
    return outcome;
  }

  /** Those in a lane who ask for the same thing before its job begins share that job, so no answer is older than its question. */
  share<T>(lane: string, what: string, job: Job<T>): Promise<Decision<T>> {
    if (this.#isFull(lane)) return Promise.resolve(TOO_BUSY);
    const key = `${lane} ${what}`;
    const shared = this.#unbegun.get(key) ?? {};
    this.#unbegun.set(key, shared);
    return this.run(lane, () => {
      if (!shared.outcome) this.#unbegun.delete(key);
      return (shared.outcome ??= job()) as Promise<Decision<T>>;
    });
  }

  #isFull(lane: string): boolean {
    return (this.#lanes.get(lane)?.length ?? 0) >= MOST_IN_LANE;
  }

  #beginStint(): void {
    this.#stintBegan = Date.now();
    this.#give();
  }

  #give(): void {
    const worked = Date.now() - this.#stintBegan;
    if (worked >= STINT_MS)
      return void setTimeout(() => this.#beginStint(), Math.min(worked, LONGEST_REST_MS));
    const resume = this.#waiting.shift();
    this.#giving = resume !== undefined;
    if (!resume) return;
    resume();
    setImmediate(() => this.#give());
  }
}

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

/** Runs `work` again and again, `ms` after each run ends, so that runs never pile up. Returns what stops it. */
export function repeat(ms: number, work: () => Promise<void> | void): () => void {
  let stopped = false;
  const run = (): void => {
    void Promise.resolve(work()).finally(() => {
      if (!stopped) timer = setTimeout(run, ms);
    });
  };
  let timer = setTimeout(run, ms);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
