// Waking a process costs more than the work of a move, so work for many rooms is done in bursts.

/** After a quiet spell this many bursts may follow each other at once, so a lone player never waits. */
const SPARE_BURSTS = 4;

/**
 * Runs jobs together and in order: once they have waited `patienceMs` between them, or else every `gapMs`.
 * So the busier it is, the more share a burst and the less each waits.
 */
export class Bursts {
  readonly #gapMs: number;
  readonly #patienceMs: number;
  #jobs: (() => void)[] = [];
  #nextAt = 0;
  /** The sum of the times at which the waiting jobs came. */
  #arrivals = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(gapMs: number, patienceMs: number) {
    this.#gapMs = gapMs;
    this.#patienceMs = patienceMs;
  }

  get waiting(): number {
    return this.#jobs.length;
  }

  /** A job that another adds runs in the same burst. Jobs must not throw. */
  add(job: () => void): void {
    const waiting = this.#jobs.push(job);
    if (waiting > 1 && !this.#timer) return;
    const now = Date.now();
    this.#arrivals = waiting === 1 ? now : this.#arrivals + now;
    if (waiting === 1) this.#runIn(this.#nextAt - now);
    else if (waiting * now - this.#arrivals >= this.#patienceMs) this.#runIn(0);
  }

  /** Runs what is waiting, now. A job must not call it. */
  readonly run = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const job of this.#jobs) job();
    this.#jobs = [];
  };

  #runIn(ms: number): void {
    clearTimeout(this.#timer);
    // The upper bound is for a clock that was set back.
    const wait = Math.min(Math.max(ms, -SPARE_BURSTS * this.#gapMs), this.#gapMs);
    this.#nextAt = Date.now() + wait + this.#gapMs;
    this.#timer = wait > 0 ? setTimeout(this.run, wait) : undefined;
    if (wait <= 0) setImmediate(this.run);
  }
}

/** Runs each job by its deadline, and up to `slackMs` sooner if that spares waking the process for it. */
export class Deadlines {
  readonly #slackMs: number;
  /** The earliest first. */
  readonly #waiting: { readonly at: number; readonly job: () => void }[] = [];
  #timer: NodeJS.Timeout | undefined;
  #hurried = false;

  constructor(slackMs: number) {
    this.#slackMs = slackMs;
  }

  add(ms: number, job: () => void): void {
    const at = performance.now() + ms;
    const position = this.#waiting.findLastIndex((other) => other.at <= at) + 1;
    this.#waiting.splice(position, 0, { at, job });
    if (position === 0) this.#setTimer();
  }

  /** The process is awake anyway. */
  hurry(): void {
    if (this.#hurried || (this.#waiting[0]?.at ?? Infinity) > performance.now() + this.#slackMs) return;
    this.#hurried = true;
    setImmediate(this.#run);
  }

  readonly #run = (): void => {
    this.#hurried = false;
    const until = performance.now() + this.#slackMs;
    const later = this.#waiting.findIndex(({ at }) => at > until);
    for (const { job } of this.#waiting.splice(0, later < 0 ? Infinity : later)) job();
    this.#setTimer();
  };

  #setTimer(): void {
    clearTimeout(this.#timer);
    const [first] = this.#waiting;
    if (first) this.#timer = setTimeout(this.#run, Math.max(1, Math.ceil(first.at - performance.now())));
  }
}
