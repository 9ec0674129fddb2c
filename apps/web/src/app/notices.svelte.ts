import { untrack } from "svelte";

const SPOKEN_KEPT = 4;
const TOAST_MS = 5_000;
/** A long toast stays for as long as a child takes to read it. */
const READING_MS_A_LETTER = 90;

class Notices {
  spoken = $state.raw<{ id: number; text: string }[]>([]);
  toast = $state.raw<{ text: string } | null>(null);
  /** Counts the rounds that have begun for this screen, so that an open dialog can make way for the next. */
  roundsBegun = $state(0);
  roundIsOn = $state(false);
  /** Whether a part of the page is taking long to load. */
  loadingLate = $state(false);
}

export const notices = new Notices();
let said: Notices["spoken"] = [];
let count = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Tells a screen reader, and nobody else. Safe to call from an effect. */
export function announce(text: string): void {
  said = [...said, { id: ++count, text }].slice(-SPOKEN_KEPT);
  notices.spoken = said;
}

/** What was said to one player must not stay in the page for the next. */
export function forgetSpoken(): void {
  notices.spoken = said = [];
}

/** Tells everyone, for a few seconds. */
export function toast(text: string): void {
  notices.toast = { text };
  clearTimeout(timer);
  timer = setTimeout(() => (notices.toast = null), Math.max(TOAST_MS, text.length * READING_MS_A_LETTER));
}

/** Call from an effect while a round is on. Open dialogs close, or say that it is if they hold something worth keeping. */
export function callToRound(): () => void {
  untrack(() => notices.roundsBegun++);
  notices.roundIsOn = true;
  return () => (notices.roundIsOn = false);
}
