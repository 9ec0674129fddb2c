const DOUBLE_TAP_MS = 450;

let tappedAt = -Infinity;
// A click that a key makes has no detail.
addEventListener("click", ({ detail }) => (tappedAt = detail > 0 ? performance.now() : tappedAt), true);

/** For controls that can appear under a finger. They let the second half of a double tap go by. */
export function ignoreDoubleTap(element: HTMLElement): void {
  const left = tappedAt + DOUBLE_TAP_MS - performance.now();
  if (left <= 0) return;
  element.style.pointerEvents = "none";
  setTimeout(() => element.style.removeProperty("pointer-events"), left);
}
