import { expect, it } from "vitest";
import { periodAt } from "./period.ts";

it.each([
  ["day", "2024-02-29T00:00:00Z", "2024-03-01T00:00:00Z"],
  ["week", "2024-12-30T00:00:00Z", "2025-01-06T00:00:00Z"],
] as const)("the %s from %s ends at %s", (period, from, to) => {
  const [begins, endsAt] = [Date.parse(from), Date.parse(to)];
  const { index } = periodAt(period, begins);
  expect(periodAt(period, endsAt - 1)).toEqual({ index, endsAt });
  expect([periodAt(period, begins - 1).index, periodAt(period, endsAt).index]).toEqual([
    index - 1,
    index + 1,
  ]);
});

it("all time never ends", () => {
  expect(periodAt("all", Date.parse("2025-01-06T00:00:00Z"))).toEqual({ index: 0, endsAt: null });
});
