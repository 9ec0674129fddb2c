const SPOKEN_KEPT = 4;
const TOAST_MS = 5_000;

class Notices {
  spoken = $state.raw<{ id: number; text: string }[]>([]);
  toast = $state.raw<{ text: string } | null>(null);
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

/** Tells everyone, for a few seconds. */
export function toast(text: string): void {
  notices.toast = { text };
  clearTimeout(timer);
  timer = setTimeout(() => (notices.toast = null), TOAST_MS);
}
