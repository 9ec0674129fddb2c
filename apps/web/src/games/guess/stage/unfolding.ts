// How a race's result unfolds: a drum roll, the truth, and then the winner.
import type { RoomOf } from "@numberhall/protocol";
import { prefersReducedMotion } from "svelte/motion";
import { reveal } from "../../../components/reveal.svelte.ts";
import type { Beat } from "./scene.ts";

/** Under reduced motion nothing shakes or swings open, so there is nothing to wait for. */
export function revealSteps({ round, challenge }: RoomOf<"guess">): number[] {
  return round && round.racing > 1 && !challenge && !prefersReducedMotion.current ? [1_900, 1_900] : [];
}

export function beatOf({ phase }: RoomOf<"guess">): Beat {
  if (phase !== "results") return "playing";
  if (!reveal.isOn) return "winner";
  return reveal.step === 0 ? "drumroll" : "truth";
}
