// The first half of a double tap can put another control under the finger: the next row of a list, or a key of the
// round that it began. The second half was not meant for that control, so the page never hears of it.

/** A phone may not count its taps as a mouse counts its clicks, so they are timed. */
const DOUBLE_TAP_MS = 450;

let first: { control: Element; box: DOMRect; at: number } | undefined;
let isTouch = false;

function isStray({ detail, x, y, timeStamp }: MouseEvent, control: Element | null): boolean {
  if (!first || first.control === control) return false;
  const { box, at } = first;
  const isSecond = isTouch ? timeStamp - at < DOUBLE_TAP_MS : detail > 1;
  return isSecond && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function screenClick(event: MouseEvent): void {
  // A click that a key makes has no detail.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const control = event.target.closest("label, button, a, summary");
  if (isStray(event, control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else first = control ? { control, box: control.getBoundingClientRect(), at: event.timeStamp } : undefined;
}

addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
addEventListener("click", screenClick, true);
