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
  /** Where on the line its marker is. */
  exact: number;
}

export interface Layout {
  /** The width of a character. */
  size: number;
  rowHeight: number;
  /** The size of the labels' type, or 0 if there is no room for them. */
  labelSize: number;
  spots: Spot[];
}

/** More markers than this are a crowd, which has no labels. */
export const FEW = 12;
/** These are shares of a character's width. */
const LABEL_FONT = 0.37;
const STEM = 0.25;
const GAP = 0.1;
/** Each pixel by which a character stands off its marker is as bad as drawing all of them this much smaller. */
const STRAY_COST = 0.4;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** In ems, roughly. */
function labelWidth(label: readonly string[]): number {
  const ems = (letter: string): number => (letter > "\u2e7f" ? 1.05 : /[mwMW]/.test(letter) ? 0.85 : 0.56);
  return Math.max(
    0,
    ...label.map((line) => Array.from(line).reduce((sum, letter) => sum + ems(letter), 0.7)),
  );
}

/** Each marker's turn to drop. They jump about the line, so that nobody can tell where the next will land. */
export function turnsOf(count: number, seed: number): number[] {
  const luck = Array.from({ length: count }, (_, index) => ((index + seed) * GOLDEN) % 1);
  return luck.map((own) => luck.filter((other) => other < own).length);
}

/** Moves a row's characters apart as little as it takes. They keep their order, and neighbours that touch move as one. */
function spread(row: readonly Spot[], areaWidth: number): void {
  const runs: { spots: Spot[]; left: number; width: number }[] = [];
  const runOf = (spots: Spot[]): (typeof runs)[number] => {
    let [width, pull] = [0, 0];
    for (const spot of spots) {
      pull += spot.exact - width - spot.width / 2;
      width += spot.width;
    }
    return { spots, width, left: Math.max(0, Math.min(areaWidth - width, pull / spots.length)) };
  };
  for (const spot of row) {
    let run = runOf([spot]);
    for (let last = runs.at(-1); last && last.left + last.width > run.left; last = runs.at(-1)) {
      run = runOf([...last.spots, ...run.spots]);
      runs.pop();
    }
    runs.push(run);
  }
  for (const { spots, left } of runs) {
    let edge = left;
    for (const spot of spots) {
      spot.x = edge + spot.width / 2;
      edge += spot.width;
    }
  }
}

function tryLayout(items: readonly Item[], area: Area, size: number, hasLabels: boolean): Layout | undefined {
  const lines = hasLabels ? Math.max(...items.map(({ label }) => label.length)) : 0;
  // Long names in large type would push their characters off their markers.
  const labelSize = hasLabels ? Math.min(size * LABEL_FONT, 12 + area.width / 150) : 0;
  const rowHeight = size * (1 + GAP * (hasLabels ? 2.5 : 1)) + lines * labelSize * 1.15;
  const rows = Array.from({ length: Math.floor((area.height - size * STEM) / rowHeight) }, (_, level) => ({
    y: size * STEM + level * rowHeight,
    spots: [] as Spot[],
    used: 0,
    edge: -Infinity,
  }));
  const spots: Spot[] = [];
  for (const { share, label } of items) {
    const width = Math.max(size, labelSize * labelWidth(label)) + size * GAP;
    const exact = area.inset + share * (area.width - 2 * area.inset);
    const left = exact - width / 2;
    const open = rows.filter(({ used }) => used + width <= area.width);
    // The lowest row in which a nudge makes room, or else the one with most room.
    const row = open.find(({ edge }) => edge <= left + size / 2) ?? open.sort((a, b) => a.edge - b.edge)[0];
    if (!row) return undefined;
    const spot = { x: exact, y: row.y, width, exact };
    spots.push(spot);
    row.spots.push(spot);
    row.used += width;
    row.edge = Math.max(row.edge, left) + width;
  }
  for (const row of rows) spread(row.spots, area.width);
  return { size, rowHeight, labelSize, spots };
}

/** Large characters that stand about over their markers, with labels as long as those can be read. `items` go from the lowest. */
export function layOut(items: readonly Item[], area: Area): Layout | undefined {
  const sizes: number[] = [];
  for (let size = Math.min(area.height / 1.4, 40 + area.width / 22); size >= 4; size *= 0.94)
    sizes.push(size);
  const worth = ({ size, spots }: Layout): number =>
    size - STRAY_COST * Math.max(0, ...spots.map(({ x, exact }) => Math.abs(x - exact)));
  const best = (least: number, hasLabels: boolean): Layout | undefined =>
    sizes
      .flatMap((size) => (size >= least && tryLayout(items, area, size, hasLabels)) || [])
      .sort((a, b) => worth(b) - worth(a))[0];
  const largest = (): number => sizes.find((size) => tryLayout(items, area, size, false)) ?? 0;
  const hasLabels = items.length <= FEW && items.some(({ label }) => label.length > 0);
  const labelled = hasLabels
    ? (best(Math.max(34, area.width / 19), true) ?? best(Math.max(34, area.width / 28), true))
    : undefined;
  // A finger needs 24 pixels. Only a crowd that does not fit gets less.
  return labelled ?? best(Math.max(24, area.width / 36), false) ?? best(0.85 * largest(), false);
}
