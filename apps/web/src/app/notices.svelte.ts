const SPOKEN_KEPT = 4;
const TOAST_MS = 5_000;

class Notices {
  spoken = $state.raw<{ id: number; text: string }[]>([]);
  toast = $state.raw<{ text: string } | null>(null);
  count = 0;
  timer: ReturnType<typeof setTimeout> | undefined;
}

export const notices = new Notices();
let said: Notices["spoken"] = [];

/** Tells a screen reader, and nobody else. Safe to call from an effect. */
export function announce(text: string): void {
  said = [...said, { id: ++notices.count, text }].slice(-SPOKEN_KEPT);
  notices.spoken = said;
}

/** Tells everyone, for a few seconds. */
export function toast(text: string): void {
  notices.toast = { text };
  clearTimeout(notices.timer);
  notices.timer = setTimeout(() => (notices.toast = null), TOAST_MS);
}
