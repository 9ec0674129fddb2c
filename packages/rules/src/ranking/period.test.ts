import { expect, it } from "vitest";
import { periodOn, utcDay } from "./period.ts";

const dayOf = (date: string) => utcDay(Date.parse(date));

it.each([
  ["day", "2024-02-29", "2024-03-01"],
  ["week", "2024-12-30", "2025-01-06"],
] as const)("the %s from %s ends as %s begins", (period, from, to) => {
  const [first, nextDay] = [dayOf(from), dayOf(to)];
  const { index } = periodOn(period, first);
  expect(periodOn(period, nextDay - 1)).toEqual({ index, nextDay });
  expect([periodOn(period, first - 1).index, periodOn(period, nextDay).index]).toEqual([
    index - 1,
    index + 1,
  ]);
});

it("all time never ends", () => {
  expect(periodOn("all", dayOf("2025-01-06"))).toEqual({ index: 0, nextDay: null });
});
