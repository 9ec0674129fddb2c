// Where the markers' characters stand over the line, so that none hides another. All lengths are in pixels.

export interface Item {
  /** How far along the line its marker is. */
  share: number;
  /** What is written under the character, a line each. */
  label: readonly string[];
}

export interface Area {
  width: number;
  height: number;
  /** The line begins and ends this far from the sides. */
  inset: number;
}

export interface Spot {
  /** The middle, from the area's left, and the foot, from the line. */
  x: number;
  y: number;
  width: number;
  /** Its place in the order in which the markers drop. */
  turn: number;
}

export interface Layout {
  /** The width of a character. */
  size: number;
  rowHeight: number;
  hasLabels: boolean;
  spots: Spot[];
}

/** As shares of a character's width. */
export const LABEL_FONT = 0.36;
const LABEL_LINE = LABEL_FONT * 1.15;
const STEM = 0.35;
const GAP = 0.1;
const MOST_LABELLED = 12;
const SMALLEST_LABELLED = 35;
/** Moving sideways by a character's width is as bad as going up this many rows. */
const SIDEWAYS = 2.5;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

function labelWidth(label: readonly string[]): number {
  const ems = (line: string): number =>
    Array.from(line).reduce(
      (sum, letter) => sum + (letter > "\u2e7f" ? 1.05 : /[mwMW]/.test(letter) ? 0.85 : 0.57),
      0.7,
    );
  return LABEL_FONT * Math.max(0, ...label.map(ems));
}

/** The items' indexes, jumping about the line so that nobody can tell where the next will land. */
function dropOrder(count: number, seed: number): number[] {
  const luck = (index: number): number => ((index + seed) * GOLDEN) % 1;
  return Array.from({ length: count }, (_, index) => index).sort((a, b) => luck(a) - luck(b));
}

/** The free place in a row that is nearest to `wanted`, if there is one. */
function nearestFree(
  row: readonly Spot[],
  wanted: number,
  width: number,
  areaWidth: number,
): number | undefined {
  const reach = (other: Spot): number => (other.width + width) / 2 - 0.01;
  const isFree = (x: number): boolean =>
    Math.abs(x - areaWidth / 2) <= (areaWidth - width) / 2 + 0.01 &&
    row.every((other) => Math.abs(other.x - x) >= reach(other));
  const beside = row.flatMap((other) => [-1, 1].map((side) => other.x + (side * (other.width + width)) / 2));
  return [Math.min(areaWidth - width / 2, Math.max(width / 2, wanted)), ...beside]
    .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))
    .find(isFree);
}

function tryLayout(
  items: readonly Item[],
  area: Area,
  seed: number,
  size: number,
  hasLabels: boolean,
): Layout | undefined {
  const lines = hasLabels ? Math.max(...items.map(({ label }) => label.length)) : 0;
  const rowHeight = size * (1 + lines * LABEL_LINE + GAP * (lines > 0 ? 3 : 1));
  const rows = Array.from({ length: Math.floor((area.height - size * STEM) / rowHeight) }, (): Spot[] => []);
  const columns = Math.floor(area.width / (size * (1 + GAP)));
  const isCrowd = items.length > MOST_LABELLED;
  // A crowd stands in columns, like a chart, with room to spare so that its shape is true.
  if (isCrowd && columns * rows.length < 2.2 * items.length) return undefined;
  const spots: Spot[] = [];
  for (const [turn, index] of dropOrder(items.length, seed).entries()) {
    const { share = 0, label = [] } = items[index] ?? {};
    const width = isCrowd
      ? area.width / columns
      : size * (Math.max(1, hasLabels ? labelWidth(label) : 0) + GAP);
    const exact = area.inset + share * (area.width - 2 * area.inset);
    const wanted = isCrowd ? (Math.min(columns - 1, Math.floor(exact / width)) + 0.5) * width : exact;
    const [best] = rows
      .flatMap((row, level) => {
        const x = nearestFree(row, wanted, width, area.width);
        return x === undefined
          ? []
          : [{ row, level, x, cost: level + (SIDEWAYS * Math.abs(x - exact)) / size }];
      })
      .sort((a, b) => a.cost - b.cost);
    if (!best) return undefined;
    spots[index] = { x: best.x, y: size * STEM + best.level * rowHeight, width, turn };
    best.row.push(spots[index]);
  }
  return { size, rowHeight, hasLabels, spots };
}

/** Whether each character still stands about over its own marker. */
function isTrue({ spots, size }: Layout, items: readonly Item[], { width, inset }: Area): boolean {
  return spots.every(
    (spot, index) =>
      Math.abs(spot.x - inset - (items[index]?.share ?? 0) * (width - 2 * inset)) <= spot.width / 2 + size,
  );
}

/** The largest characters that fit, with their labels as long as those can be read. `seed` varies the order of the drops. */
export function layOut(items: readonly Item[], area: Area, seed: number): Layout | undefined {
  const sizesDownTo = (least: number): number[] => {
    const sizes = [];
    for (let size = Math.min(area.height / 2.4, area.width / 6); size >= least; size *= 0.92)
      sizes.push(size);
    return sizes;
  };
  const readable = Math.max(SMALLEST_LABELLED, area.width / 30);
  const isFew = items.length <= MOST_LABELLED;
  const hasLabels = isFew && items.some(({ label }) => label.length > 0);
  const few = (isFew ? sizesDownTo(readable) : []).flatMap(
    (size) => tryLayout(items, area, seed, size, hasLabels) ?? [],
  );
  const best = few.find((layout) => isTrue(layout, items, area)) ?? few.at(-1);
  if (best) return best;
  for (const size of sizesDownTo(4)) {
    const layout = tryLayout(items, area, seed, size, false);
    if (layout) return layout;
  }
  return undefined;
}
