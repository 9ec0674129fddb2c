import { setImmediate as promisesSettled } from "node:timers/promises";
import { vi } from "vitest";

interface Timer {
  readonly at: number;
  readonly run: () => void;
}

/** Vitest's own timers search all that are pending for each one that fires, which took much of a simulation's time. */
export class Clock {
  /** The next to fire is last. */
  readonly timers: Timer[] = [];
  #now = 0;

  constructor(date: number) {
    vi.useFakeTimers({ now: date, toFake: ["Date", "performance"] });
    vi.stubGlobal("setTimeout", (run: () => void, ms = 0) => this.#add(run, Math.max(1, Math.floor(ms))));
    vi.stubGlobal("setImmediate", (run: () => void) => this.#add(run, 0));
    vi.stubGlobal("clearTimeout", (timer: Timer) => {
      const index = this.timers.indexOf(timer);
      if (index >= 0) this.timers.splice(index, 1);
    });
  }

  async advance(ms: number) {
    const end = this.#now + ms;
    await promisesSettled();
    while ((this.timers.at(-1)?.at ?? Infinity) <= end) {
      const { at, run } = this.timers.pop()!;
      this.#moveTo(at);
      run();
      await promisesSettled();
    }
    this.#moveTo(end);
  }

  restore() {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  }

  #add(run: () => void, ms: number) {
    const timer = { at: this.#now + ms, run };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return timer;
  }

  #moveTo(at: number) {
    if (at > this.#now) vi.advanceTimersByTime(at - this.#now);
    this.#now = at;
  }
}
