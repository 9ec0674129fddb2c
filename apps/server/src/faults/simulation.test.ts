import { describe, expect, it } from "vitest";
import { simulate } from "../testing/simulation/simulate.ts";

/** SEEDS=500 tries more of them. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);

describe("a simulation of servers, clients and a store that all fail", { timeout: 120_000 }, () => {
  it.each(SEEDS)("keeps every promise with seed %i", async (seed) => {
    expect((await simulate(seed)).rounds).toBeGreaterThan(0);
  });

  it("plays every game through every kind of fault, and the same way each time", async () => {
    const run = await simulate(1);
    expect(run.acceptedMoves).toBeGreaterThan(30);
    expect(run.games).toEqual(new Set(["guess", "sum15", "bluff"]));
    expect(Object.keys(run.injected)).toHaveLength(12);
    expect(await simulate(1)).toEqual(run);
  });

  it.each([1, 2, 3])("notices a store without the version check, with seed %i", async (seed) => {
    // A server on a forked history may end a round, and show its secret, while the log still plays it.
    await expect(simulate(seed, "version check")).rejects.toThrow(/^(lost|doubled|illegal state|leak):/);
  });

  it.each([1, 2, 3])("notices a server without the duplicate check, with seed %i", async (seed) => {
    await expect(simulate(seed, "duplicate check")).rejects.toThrow(/^doubled:/);
  });
});
