// A result that unfolds step by step. Until it has, the screens hold back whatever would give it away.
import type { Room } from "@numberhall/protocol";
import { untrack } from "svelte";

class Reveal {
  /** Counts from 0, and is infinite when nothing is held back. */
  step = $state(Infinity);
  readonly isOn = $derived(this.step !== Infinity);

  /** Only a page that saw the round end gets the show. One that is opened later has the whole result at once. */
  follow(room: () => Room, steps: () => readonly number[] | undefined): void {
    const phase = $derived(room().phase);
    let before: Room["phase"] | undefined;
    $effect.pre(() => {
      // In lanes, each player has seen their own result already. In a lesson, the class's answers are up instead.
      const hasEnded = phase === "results" && before === "playing";
      const lengths = untrack(() =>
        hasEnded && !room().round?.lanes && !room().discussion ? steps() : undefined,
      );
      before = phase;
      if (!lengths) return;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const show = (step: number): void => {
        this.step = step < lengths.length ? step : Infinity;
        if (step < lengths.length) timer = setTimeout(show, lengths[step], step + 1);
      };
      show(0);
      return () => {
        clearTimeout(timer);
        this.step = Infinity;
      };
    });
  }
}

export const reveal = new Reveal();
