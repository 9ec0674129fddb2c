// Where the things of a `dots` question lie.

import { between, seededRandom } from "../../core/random.ts";

/** The size of the picture. No two things are nearer than twice `radius`. */
export const FIELD = { width: 320, height: 200, radius: 3 } as const;
const CELL = 10;
const JITTER = CELL / 2 - FIELD.radius;

export type Dot = readonly [x: number, y: number];

/** The things gather in a few crowds of any looseness, so that the space that they cover does not give their number. */
export function scatter(count: number, seed: number): Dot[] {
  const random = seededRandom(seed);
  const crowds = Array.from({ length: between(1, 4, random) }, () => ({
    x: between(40, FIELD.width - 40, random),
    y: between(30, FIELD.height - 30, random),
  }));
  const looseness = between(40, 260, random);
  const cells: { dot: Dot; order: number }[] = [];
  for (let x = CELL / 2; x < FIELD.width; x += CELL) {
    for (let y = CELL / 2; y < FIELD.height; y += CELL) {
      const distance = Math.min(...crowds.map((crowd) => Math.hypot(crowd.x - x, crowd.y - y)));
      const dot: Dot = [x + between(-JITTER, JITTER, random), y + between(-JITTER, JITTER, random)];
      cells.push({ dot, order: distance + random(looseness) });
    }
  }
  return cells
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ dot }) => dot);
}
