import { afterEach, expect, it, vi } from "vitest";
import { Backlog } from "./backlog.ts";

afterEach(() => vi.useRealTimers());

it("a large answer may take two minutes to read, and no more", () => {
  vi.useFakeTimers();
  const backlog = new Backlog();
  backlog.queue(5_000_000);
  backlog.flush();
  const afterHeartbeat = (ms) => (vi.advanceTimersByTime(ms), backlog.queue(1), backlog.isTooLong);
  expect([afterHeartbeat(119_000), afterHeartbeat(15_000)]).toEqual([false, true]);
  backlog.flush();
  expect(afterHeartbeat(600_000)).toBe(false);
});
