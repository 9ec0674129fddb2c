// Measures where each piece of text is really drawn, since a page can hide an overflow and still not scroll.

/**
 * Runs in the page, and lists the text that is clipped, leaves its box or the window, lies over other text, or is broken
 * inside a word. Each of `textSizes` is a root font size to try, as a browser's setting for large text would give.
 */
export function illegibleText(textSizes: string[]): string[] {
  const root = document.documentElement;
  const SLACK_PX = 2;
  /** A wider word has to be broken: on a small phone by its pixels, and in any column by its length in line heights. */
  const LONG_WORD = { px: 220, lines: 10 };
  const WORD = /[^\s\p{Dash}\p{sc=Han}\p{Extended_Pictographic}]+/gu;

  function linesOf(node: Text, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 3, width, height / 3));
  }

  const isBeside = (line: DOMRect, box: DOMRect) =>
    line.left < box.left - SLACK_PX || line.right > box.right + SLACK_PX;
  const isOutside = (line: DOMRect, box: DOMRect) =>
    isBeside(line, box) || line.top < box.top - SLACK_PX || line.bottom > box.bottom + SLACK_PX;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;

  /** What is wrong with the place of these lines, and the layer that they are drawn in. Null if they are not drawn. */
  function placeOf(node: Text, lines: DOMRect[]): { fault?: string; layer?: Element } | null {
    let layer: Element | undefined;
    for (let box = node.parentElement; box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      const leaves = (test = isOutside) => lines.some((line) => test(line, box!.getBoundingClientRect()));
      if (style.overflowY === "auto")
        return {
          fault: box.matches("dialog") && leaves(isBeside) ? "leaves its dialog" : "",
          layer: layer ?? box,
        };
      // A strip of one line lets whole items wrap out of sight.
      if (style.overflowY === "hidden" && leaves())
        return lines[0]!.top > box.getBoundingClientRect().bottom ? null : { fault: "is clipped" };
      const isDrawn =
        style.backgroundColor !== "rgba(0, 0, 0, 0)" && !/inline$|contents|row/.test(style.display);
      if (isDrawn && !layer && leaves()) return { fault: "leaves its box" };
      if (/absolute|fixed|sticky/.test(style.position)) layer ??= box;
    }
    const page = new DOMRect(-scrollX, 0, root.clientWidth, 0);
    return { fault: lines.some((line) => isBeside(line, page)) ? "leaves the window" : "", layer };
  }

  function brokenWords(node: Text): string[] {
    return [...node.data.matchAll(WORD)].flatMap(({ 0: word, index }) => {
      const parts = linesOf(node, index, index + word.length);
      const isBroken = parts.some(({ y }) => Math.abs(y - parts[0]!.y) > parts[0]!.height * 2);
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      return isBroken && width < Math.min(LONG_WORD.px, LONG_WORD.lines * 3 * parts[0]!.height) ? [word] : [];
    });
  }

  function faultsNow(): string[] {
    const faults: string[] = [];
    const seen: { text: string; lines: DOMRect[]; layer?: Element }[] = [];
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      const [text, parent] = [node.data.trim().slice(0, 30), node.parentElement!];
      if (!text || parent.closest(".visually-hidden, .overlay, .backdrop, select")) continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      const lines = linesOf(node);
      const place = placeOf(node, lines);
      if (!place) continue;
      const { fault, layer } = place;
      if (fault) faults.push(`"${text}" ${fault}`);
      if (lines.length > 1) faults.push(...brokenWords(node).map((word) => `"${word}" is broken`));
      const under = seen.find(
        (other) => other.layer === layer && other.lines.some((a) => lines.some((b) => overlap(a, b))),
      );
      if (under) faults.push(`"${text}" lies over "${under.text}"`);
      seen.push({ text, lines, layer });
    }
    for (const box of [root, ...document.querySelectorAll("dialog, body > div:has(main)")])
      if (box.scrollWidth > box.clientWidth) faults.push(`${box.tagName} is ${box.scrollWidth} px wide`);
    return faults;
  }

  const found = textSizes.flatMap((size) => {
    root.style.fontSize = size;
    return faultsNow().map((fault) => (size ? `With text at ${size}, ${fault}` : fault));
  });
  root.style.fontSize = "";
  return found;
}
