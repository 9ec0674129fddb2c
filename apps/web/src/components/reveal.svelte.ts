// A result that unfolds step by step. Until it has, the screens hold back whatever would give it away.
import type { Room } from "@numberhall/protocol";
import { untrack } from "svelte";

const STEP_MS = 1_900;

class Reveal {
  /** Counts from 0, and is infinite when nothing is held back. */
  step = $state(Infinity);
  readonly isOn = $derived(this.step !== Infinity);

  /** Only a page that saw the round end gets the show. One that is opened later has the whole result at once. */
  follow(room: () => Room, steps: () => number | undefined): void {
    const phase = $derived(room().phase);
    let before: Room["phase"] | undefined;
    $effect.pre(() => {
      const last = phase === "results" && before === "playing" ? untrack(steps) : undefined;
      before = phase;
      if (!last) return;
      this.step = 0;
      const timer = setInterval(() => (this.step = this.step + 1 < last ? this.step + 1 : Infinity), STEP_MS);
      return () => {
        clearInterval(timer);
        this.step = Infinity;
      };
    });
  }
}

export const reveal = new Reveal();
