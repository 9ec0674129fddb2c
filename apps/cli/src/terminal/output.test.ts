import { afterEach, expect, test, vi } from "vitest";
import { secondsCell, StatusLine, table } from "./output.ts";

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

afterEach(() => vi.useRealTimers());

function tenSecondsOf(isTTY: boolean) {
  vi.useFakeTimers();
  const written: unknown[] = [];
  const status = new StatusLine({ isTTY, write: (text: unknown) => written.push(text) > 0 });
  for (let step = 1; step <= 1_000; step++) {
    vi.advanceTimersByTime(10);
    status.show(() => String(step));
  }
  status.clear();
  return written;
}

test("a log gets a plain line every five seconds", () => {
  expect(tenSecondsOf(false)).toEqual(["500\n", "1000\n"]);
});

test("a terminal gets one line, rewritten ten times a second and then erased", () => {
  const written = tenSecondsOf(true);
  expect(written).toHaveLength(101);
  expect(written.slice(-2)).toEqual(["\r\x1b[K1000", "\r\x1b[K"]);
});
