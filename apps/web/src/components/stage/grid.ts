export interface Size {
  width: number;
  height: number;
}

/** The number of columns in which this many cells come out largest in a box, and how much each is then scaled. */
export function gridFor(count: number, cell: Size, box: Size): { columns: number; scale: number } {
  let best = { columns: 1, scale: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const scale = Math.min(box.width / (columns * cell.width), box.height / (rows * cell.height));
    if (scale > best.scale) best = { columns, scale };
  }
  return best;
}
