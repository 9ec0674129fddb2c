import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changeById, findById } from "./keyed.ts";
import { range } from "../testing/numbers.ts";

describe.each([3, 100])("a list of %i", (length) => {
  const list = range(1, length).map((n) => ({ id: `p${n}`, n }));

  it("changes one item and leaves the original alone", () => {
    const changed = changeById(list, "p2", (item) => ({ ...item, n: 0 }));
    expect([findById(changed, "p2")?.n, findById(changed, "p3")?.n, findById(list, "p2")?.n]).toEqual([
      0, 3, 2,
    ]);
  });

  it("has nothing under an unknown id, until that is added", () => {
    expect(findById(list, "new")).toBeUndefined();
    expect(changeById(list, "new", (item) => item)).toBe(list);
    expect(findById([...list, { id: "new", n: 7 }], "new")?.n).toBe(7);
  });
});

it("finds what a plain scan finds, in every list that any changes leave behind", () => {
  const id = fc.integer({ min: 1, max: 45 }).map((n) => `p${n}`);
  const steps = fc.array(
    fc.tuple(fc.constantFrom("change", "rekey", "add", "remove", "reverse"), id, fc.nat()),
  );
  fc.assert(
    fc.property(steps, (planned) => {
      const lists = [range(1, 30).map((n) => ({ id: `p${n}`, n }))];
      planned.forEach(([step, target, pick], n) => {
        const from = lists[pick % lists.length];
        const others = from.filter((item) => item.id !== target);
        const next = {
          change: () => changeById(from, target, (item) => ({ ...item, n })),
          rekey: () => changeById(from, target, () => ({ id: `new${n}`, n })),
          add: () => [...others, { id: target, n }],
          remove: () => others,
          reverse: () => from.toReversed(),
        };
        lists.push(next[step]());
      });
      const ids = new Set(lists.flat().map((item) => item.id));
      const agrees = (list) =>
        [...ids].every((each) => findById(list, each) === list.find((item) => item.id === each));
      expect(lists.every(agrees)).toBe(true);
    }),
    { seed: 1 },
  );
});
