/** Work that is due but cannot be done yet is tried again at this pace. */
const RETRY_MS = 500;

/** Wakes a room when its next work is due. */
export class DueTimer {
  readonly #wake: () => void;
  #timer: NodeJS.Timeout | undefined;
  #dueAt = Infinity;

  constructor(wake: () => void) {
    this.#wake = wake;
  }

  set(dueAt: number): void {
    if (dueAt === this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = dueAt;
    if (dueAt === Infinity) return;
    const wait = dueAt - Date.now();
    const ring = (): void => {
      this.#dueAt = Infinity;
      this.#wake();
    };
    // A timer can fire just before its time, and would then find nothing due.
    this.#timer = setTimeout(ring, wait >= 0 ? wait + 1 : RETRY_MS);
  }
}
