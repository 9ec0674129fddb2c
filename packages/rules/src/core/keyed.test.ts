import { describe, expect, it } from "vitest";
import { changeById, findById, isSameById } from "./keyed.ts";
import { range } from "../testing/numbers.ts";

describe.each([3, 100])("a list of %i", (length) => {
  const list = range(1, length).map((n) => ({ id: `p${n}`, n }));

  it("changes one item and leaves the original alone", () => {
    const changed = changeById(list, "p2", (item) => ({ ...item, n: 0 }));
    expect([findById(changed, "p2")?.n, findById(changed, "p3")?.n, findById(list, "p2")?.n]).toEqual([
      0, 3, 2,
    ]);
  });

  it("tells whether an item changed, wherever it has moved to", () => {
    const after = changeById(list.slice(1), "p2", (item) => ({ ...item }));
    const sameIn = (a, b) => ["p1", "p2", "p3", "new"].map((id) => isSameById(a, b, id));
    expect([sameIn(list, after), sameIn(after, list)]).toEqual(Array(2).fill([false, false, true, true]));
  });

  it("has nothing under an unknown id, until that is added", () => {
    expect(findById(list, "new")).toBeUndefined();
    expect(changeById(list, "new", (item) => item)).toBe(list);
    expect(findById([...list, { id: "new", n: 7 }], "new")?.n).toBe(7);
  });
});
