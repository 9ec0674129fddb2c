import { GAME_NAMES } from "@numberhall/rules";
import { describe, expect, it, vi } from "vitest";
import { simulate } from "../testing/simulation/simulate.ts";

// A card is hashed on a real thread, which would answer at a different moment of the fake clock in each run.
vi.mock("node:crypto", async (original) => {
  const crypto = await original<typeof import("node:crypto")>();
  const scrypt = (code, salt, length, _cost, done) =>
    done(null, crypto.scryptSync(code, salt, length, { N: 2 }));
  return { ...crypto, scrypt };
});

/** SEEDS=500 tries more of them. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);

const runs = new Map<number, ReturnType<typeof simulate>>();
const runOf = (seed: number) => runs.get(seed) ?? runs.set(seed, simulate(seed)).get(seed);

describe("a simulation of servers, clients and a store that all fail", { timeout: 120_000 }, () => {
  it.each(SEEDS)("keeps every promise with seed %i", async (seed) => {
    expect((await runOf(seed)).rounds).toBeGreaterThan(0);
  });

  it("plays every game through every kind of fault, and the same way each time", async () => {
    const [run, ...others] = [await runOf(1), await runOf(2), await runOf(3)];
    expect(run.acceptedMoves).toBeGreaterThan(30);
    expect(new Set([run, ...others].flatMap(({ games }) => [...games]))).toEqual(new Set(GAME_NAMES));
    // The rarest fault does not come up in every run.
    expect(Object.keys(Object.assign({}, ...[run, ...others].map(({ injected }) => injected)))).toHaveLength(
      12,
    );
    for (const [what, count] of Object.entries(run.school)) expect(count, what).toBeGreaterThan(0);
    expect(await simulate(1)).toEqual(run);
  });

  it.each([1, 2, 3])("notices a store without the version check, with seed %i", async (seed) => {
    // A server on a forked history may end a round, and show its secret, while the log still plays it.
    await expect(simulate(seed, "version check")).rejects.toThrow(/^(lost|doubled|illegal state|leak):/);
  });

  it.each([1, 2, 3])("notices a server without the duplicate check, with seed %i", async (seed) => {
    await expect(simulate(seed, "duplicate check")).rejects.toThrow(/^doubled:/);
  });

  it("notices a server that goes on trusting a card", async () => {
    await expect(simulate(1, "card check")).rejects.toThrow(/^leak: an old card/);
  });

  it("notices a class that loses the rounds that its pupils bring with them", async () => {
    await expect(simulate(1, "copy of progress")).rejects.toThrow(/^lost: round \w+ is not in the progress/);
  });
});
