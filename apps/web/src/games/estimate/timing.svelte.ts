// What happens at a moment of a stage, counted back from its end on the server's clock.
import { untrack } from "svelte";
import { session } from "../../app/session.svelte.ts";

/** The page's clock is late by one trip over a school's network, and the request takes another. */
const LAST_MOMENT_MS = 1_200;
/** A tap this soon after a control appeared was meant for the one before. */
const STRAY_TAP_MS = 400;

/** The time into a stage of known length, frame by frame. Every screen has the same, and a reload lands midway. */
export class Elapsed {
  ms = $state(0);

  /** A stage that has no end is timed from when this page first showed it. */
  constructor(endsAt: () => number | null, lengthMs: () => number) {
    const end = $derived(endsAt());
    const length = $derived(lengthMs());
    $effect.pre(() => {
      const [until, total] = [end, length];
      const began = performance.now() - untrack(() => this.ms);
      let frame = 0;
      const advance = (): void => {
        const ms = until === null ? performance.now() - began : total - session.client.msUntil(until);
        // A clock that is extended after an outage must not take back what was shown.
        this.ms = Math.max(this.ms, ms);
        if (ms < total) frame = requestAnimationFrame(advance);
      };
      untrack(advance);
      return () => cancelAnimationFrame(frame);
    });
  }
}

/** While a component lives, calls `send` just before the clock ends, or in that last moment as soon as it `isReady`. */
export function atLastMoment(endsAt: () => number | null, send: () => unknown, isReady = () => true): void {
  const end = $derived(isReady() ? endsAt() : null);
  $effect(() => {
    if (end === null) return;
    const timer = setTimeout(send, session.client.msUntil(end) - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  });
}

export function ignoreStrayTaps({ style }: HTMLElement): () => void {
  style.pointerEvents = "none";
  const timer = setTimeout(() => (style.pointerEvents = ""), STRAY_TAP_MS);
  return () => clearTimeout(timer);
}

/** Takes the focus that the last stage's controls left behind, but none from a dialog or a menu. */
export function takeFocus(element: HTMLElement): void {
  const control = element.matches("input, button")
    ? element
    : element.querySelector<HTMLElement>("input, button");
  // On a phone a text field would bring up the keyboard, over the button for a clue that is said aloud.
  if (control?.matches(".field") && matchMedia("(pointer: coarse)").matches) return;
  if (document.activeElement?.matches("body, main, h1")) control?.focus({ preventScroll: true });
}
