// Where the things of a `dots` question lie.

import { between, seededRandom } from "../../core/random.ts";

/** The size of the picture. No two things are nearer than twice `radius`. */
export const FIELD = { width: 320, height: 200, radius: 3 } as const;
const SPACINGS = [28, 20, 14];
const TIGHTEST = 10;

export type Dot = readonly [x: number, y: number];

/** How much room each thing has. It follows from the line's end, `most`, so their size does not give their number. */
export function spacingOf(most: number): number {
  const places = (spacing: number): number =>
    Math.floor(FIELD.width / spacing) * Math.floor(FIELD.height / spacing);
  return SPACINGS.find((spacing) => places(spacing) >= 1.5 * most) ?? TIGHTEST;
}

/** The things gather in a few crowds of any looseness, so that the space that they cover does not give their number. */
export function scatter(count: number, most: number, seed: number): Dot[] {
  const cell = spacingOf(most);
  const jitter = Math.floor(cell / 5);
  const random = seededRandom(seed);
  const crowds = Array.from({ length: between(1, 4, random) }, () => ({
    x: between(40, FIELD.width - 40, random),
    y: between(30, FIELD.height - 30, random),
  }));
  const looseness = between(40, 260, random);
  const cells: { dot: Dot; order: number }[] = [];
  for (let x = (cell + (FIELD.width % cell)) / 2; x <= FIELD.width - cell / 2; x += cell) {
    for (let y = (cell + (FIELD.height % cell)) / 2; y <= FIELD.height - cell / 2; y += cell) {
      const distance = Math.min(...crowds.map((crowd) => Math.hypot(crowd.x - x, crowd.y - y)));
      const dot: Dot = [x + between(-jitter, jitter, random), y + between(-jitter, jitter, random)];
      cells.push({ dot, order: distance + random(looseness) });
    }
  }
  return cells
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ dot }) => dot);
}
