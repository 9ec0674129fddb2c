import { range } from "@numberhall/rules/clues";

/** A hundred square, or larger cells for the youngest. In both, the odd and the even numbers have columns of their own. */
export function columnsOf(grid: number): number {
  return grid > 30 ? 10 : 6;
}

export function rowsOf(grid: number): number[][] {
  const columns = columnsOf(grid);
  return range(1, grid, columns).map((first) => range(first, first + columns - 1));
}
