// Waking a process costs more than the work of a move, so work for many rooms is done in bursts.

/** Runs jobs together, at most once every `gapMs`. A job that finds it idle does not wait. */
export class Bursts {
  readonly #gapMs: number;
  #jobs: (() => void)[] = [];
  #ranAt = 0;

  constructor(gapMs: number) {
    this.#gapMs = gapMs;
  }

  add(job: () => void): void {
    if (this.#jobs.push(job) > 1) return;
    const since = Date.now() - this.#ranAt;
    if (since >= 0 && since < this.#gapMs) setTimeout(this.#run, this.#gapMs - since);
    else setImmediate(this.#run);
  }

  readonly #run = (): void => {
    const jobs = this.#jobs;
    this.#jobs = [];
    this.#ranAt = Date.now();
    for (const job of jobs) job();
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
