import { describe, expect, it } from "vitest";
import { drift, median, percentile, seeded, spreadPhases } from "./statistics.ts";

describe("statistics", () => {
  it("takes a percentile by nearest rank, in numeric order", () => {
    const values = Array.from({ length: 200 }, (_, index) => 200 - index);
    expect([0, 50, 99, 100].map((percent) => percentile(values, percent))).toEqual([1, 100, 198, 200]);
    expect(percentile([9, 100, 20], 99)).toBe(100);
  });

  it("takes the middle value, or the mean of the middle two", () => {
    expect(median([100, 9, 20])).toBe(20);
    expect(median([4, 1, 3, 2])).toBe(2.5);
  });

  it("gives no number for too few values", () => {
    expect([median([]), percentile([], 99), drift([1, 2])]).toEqual([NaN, NaN, NaN]);
  });

  it("sees a leak as drift, and not a spike", () => {
    expect(drift([100, 100, 100, 110, 110, 110, 120, 120, 120])).toBe(1.2);
    expect(drift([100, 100, 100, 100, 100, 100, 100, 100, 500])).toBe(1);
  });

  it("spreads phases over the whole period, out of seat order, the same for the same seed", () => {
    const phases = spreadPhases(50, 500, seeded(0));
    const parts = phases.map((phase) => Math.floor(phase / 10));
    const inOrder = Array.from({ length: 50 }, (_, part) => part);
    expect(parts.toSorted((a, b) => a - b)).toEqual(inOrder);
    expect(parts).not.toEqual(inOrder);
    expect(spreadPhases(50, 500, seeded(0))).toEqual(phases);
    expect(spreadPhases(50, 500, seeded(1))).not.toEqual(phases);
  });
});
