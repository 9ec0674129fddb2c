import { prefersReducedMotion } from "svelte/motion";
import { recall, remember } from "./storage.ts";

export const preferences = $state({
  theme: recall("theme") ?? "auto",
  sound: recall("sound") ?? "off",
  vibration: recall("vibration") ?? "off",
});

export function prefer(key: keyof typeof preferences, value: string): void {
  preferences[key] = value;
  remember(key, value);
}

/** The length of a scripted animation, which the style sheet's reduced-motion rule cannot reach. */
export function motionMs(ms: number): number {
  return prefersReducedMotion.current ? 0 : ms;
}
