import { untrack } from "svelte";
import { cue, type Cue } from "../../app/cues.ts";

/** Plays a sound each time that a count goes up. A screen that has just been opened makes none. */
export function cueOnRise(name: Cue, count: () => number): void {
  let before = Infinity;
  $effect(() => {
    const now = count();
    if (now > before) untrack(() => cue(name));
    before = now;
  });
}
