import { expect, test } from "vitest";
import { table } from "./table.ts";

test("columns line up under wide characters, and figures to the right", () => {
  const rows = [
    ["太郎", 7],
    ["🎉", 10],
    ["Ann\x07", 100],
  ];
  expect(table(["Who", "N"], rows)).toEqual(["Who     N", "太郎    7", "🎉     10", "Ann   100"]);
});
