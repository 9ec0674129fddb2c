import { expect, test } from "vitest";
import { Calendar } from "./calendar.ts";
import { DAY_MS } from "./period.ts";

test.each([
  ["UTC", "2026-12-27", "2026-12-27T00:00Z"],
  ["Asia/Kathmandu", "2026-12-27", "2026-12-26T18:15Z"],
  ["Pacific/Kiritimati", "2026-12-27", "2026-12-26T10:00Z"],
  ["America/Los_Angeles", "2026-11-02", "2026-11-02T08:00Z"],
  // Its clocks go from midnight straight to one.
  ["America/Santiago", "2026-09-06", "2026-09-06T04:00Z"],
])("in %s, %s begins at %s", (zone, date, start) => {
  const [calendar, day, at] = [new Calendar(zone), Date.parse(date) / DAY_MS, Date.parse(start)];
  expect(calendar.startOf(day)).toBe(at);
  expect([at - 1, at, at - 1].map((time) => calendar.dayAt(time))).toEqual([day - 1, day, day - 1]);
  expect(calendar.startOf(day)).toBe(at);
});
