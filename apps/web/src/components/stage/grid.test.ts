import { expect, test } from "vitest";
import { gridFor } from "./grid.ts";

test.each([
  [1, { columns: 1, scale: 40 }],
  [5, { columns: 5, scale: 24 }],
  [12, { columns: 6, scale: 20 }],
  [35, { columns: 9, scale: 10 }],
])("%i squares fill a wide box as %j", (count, grid) => {
  expect(gridFor(count, { width: 10, height: 10 }, { width: 1200, height: 400 })).toEqual(grid);
});
