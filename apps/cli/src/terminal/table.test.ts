import { expect, test } from "vitest";
import { secondsCell, table } from "./table.ts";

test("columns line up under wide characters, and figures to the right", () => {
  const rows = [
    ["太郎", 7],
    ["🎉", 10],
    ["Ann\x07", 100],
  ];
  expect(table(["Who", "N"], rows)).toEqual(["Who     N", "太郎    7", "🎉     10", "Ann   100"]);
});

test("times align to the right, unless their column also holds text", () => {
  const times = [[secondsCell(1_200)], [secondsCell(34_500)]];
  expect(table(["Time"], times)).toEqual(["  Time", " 1.2 s", "34.5 s"]);
  expect(table(["Time"], [...times, ["-"]])).toEqual(["Time", "1.2 s", "34.5 s", "-"]);
});
