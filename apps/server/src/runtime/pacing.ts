// Waking a process costs more than the work of a move, so work for many rooms is done in bursts.

/** After a quiet spell this many bursts may follow each other at once, so a lone player never waits. */
const SPARE_BURSTS = 4;

/** Runs jobs together and in order, on average at most once every `gapMs`. */
export class Bursts {
  readonly #gapMs: number;
  #jobs: (() => void)[] = [];
  #nextAt = 0;

  constructor(gapMs: number) {
    this.#gapMs = gapMs;
  }

  /** A job that another adds runs in the same burst. Jobs must not throw. */
  add(job: () => void): void {
    if (this.#jobs.push(job) > 1) return;
    const now = Date.now();
    // The upper bound is for a clock that was set back.
    const wait = Math.min(Math.max(this.#nextAt - now, -SPARE_BURSTS * this.#gapMs), this.#gapMs);
    this.#nextAt = now + wait + this.#gapMs;
    if (wait > 0) setTimeout(this.#run, wait);
    else setImmediate(this.#run);
  }

  readonly #run = (): void => {
    for (const job of this.#jobs) job();
    this.#jobs = [];
  };
}

/** Runs a job within `ms`, together with all that fall in the same step of the clock. */
export class Steps {
  readonly #stepMs: number;
  readonly #jobs = new Map<number, (() => void)[]>();

  constructor(stepMs: number) {
    this.#stepMs = stepMs;
  }

  add(ms: number, job: () => void): void {
    const now = Date.now();
    const at = now + ms - ((now + ms) % this.#stepMs);
    const jobs = this.#jobs.get(at);
    if (jobs) {
      jobs.push(job);
      return;
    }
    const first = [job];
    this.#jobs.set(at, first);
    setTimeout(() => {
      this.#jobs.delete(at);
      for (const each of first) each();
    }, at - now);
  }
}
