import { expect, test } from "vitest";
import { streakOn } from "../challenges/daily.ts";
import { range } from "../testing/numbers.ts";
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

const ZONES = ["Pacific/Pago_Pago", "America/Los_Angeles", "UTC", "Asia/Kathmandu", "Pacific/Kiritimati"];
const HOUR = 3_600_000;

test.each(ZONES.flatMap((from) => ZONES.filter((to) => to !== from).map((to) => [from, to])))(
  "a move from %s to %s, at any hour, brings no day back and costs no streak",
  (from, to) => {
    const [before, there] = [new Calendar(from), new Calendar(to)];
    for (const hour of range(0, 11)) {
      const at = Date.parse("2026-12-27T00:10Z") + 2 * hour * HOUR;
      const [moved, today] = [new Calendar().follow(before.movedTo(to, at)), before.dayAt(at)];
      expect(moved.dayAt(at - 1)).toBe(today);
      expect(moved.dayAt(at)).toBe(Math.max(today, there.dayAt(at)));

      const next = moved.dayAt(at) + 1;
      const midnight = there.startOf(next);
      expect([moved.startOf(next), moved.dayAt(midnight - 1), moved.dayAt(midnight)]).toEqual([
        midnight,
        next - 1,
        next,
      ]);

      // Someone who had yet to play today keeps their streak for at least as long as they were going to have.
      const streakAt = (time) =>
        streakOn(
          { tries: [], finishedDay: today - 1, streak: 4, bestStreak: 4 },
          moved.dayAt(time),
          moved.excusedDays,
        );
      expect([streakAt(before.startOf(today + 1) - 1), streakAt(there.startOf(next + 1))]).toEqual([4, 0]);
    }
  },
);
