import { afterEach, describe, expect, it, vi } from "vitest";
import { atFixedRate } from "./pacing.ts";
import { Sightings } from "./sightings.ts";
import type { Move } from "./table.ts";
import { figuresOf } from "./window.ts";

const USAGE = { from: 1_000, to: 2_000, server: 30_000, redis: 10_000, generator: 100_000 };

/** A move every 10 ms, from before the window until after it. */
function outcomeOf(change: (move: Move) => Partial<Move> = () => ({}), usage = USAGE, unseenAt = -1) {
  const moves = Array.from({ length: 300 }, (_, step) => {
    const move = {
      due: step * 10,
      firedAt: step * 10 + 1,
      answeredAt: step * 10 + 4,
      refusal: null,
      audience: 1,
    };
    return { ...move, ...change(move) };
  });
  const sightings = moves.filter(({ due }) => due !== unseenAt).map(({ due }) => ({ due, seenAt: due + 80 }));
  return figuresOf([{ moves, sightings }], usage);
}

afterEach(() => void vi.useRealTimers());

describe("a measured window", () => {
  it("charges server and Redis to its own moves, and times them from when they were due", () => {
    expect(outcomeOf(({ due }) => (due < 500 ? { answeredAt: 900 } : {}))).toMatchObject({
      figures: {
        cost: 400,
        redisCost: 100,
        rate: 100,
        answerP99: 4,
        rivalP99: 80,
        lagP99: 1,
        generatorCores: 0.1,
      },
      problems: [],
    });
  });

  it("is invalid after a refusal, which earns no share of the cost", () => {
    const { figures, problems } = outcomeOf(({ due }) => (due === 1_500 ? { refusal: "rate_limited" } : {}));
    expect(figures.cost).toBe(40_000 / 99);
    expect(problems).toEqual(["1 refused", "refused with rate_limited"]);
  });

  it("is invalid if the server falls behind", () => {
    const { problems } = outcomeOf(({ due }) => ({ answeredAt: due * 1.25 }));
    expect(problems).toEqual(["80 of 100 a second were done"]);
  });

  it("is invalid if a move is never answered or never seen", () => {
    expect(outcomeOf(({ due }) => (due === 1_500 ? { answeredAt: undefined } : {})).problems).toEqual([
      "1 unanswered",
    ]);
    expect(outcomeOf(undefined, USAGE, 1_500).problems).toEqual(["1 never seen by others"]);
  });

  it("is invalid if the generator is saturated or late", () => {
    expect(outcomeOf(undefined, { ...USAGE, generator: 950_000 }).problems).toEqual([
      "the generator used 95% of a core",
    ]);
    expect(outcomeOf(({ due }) => ({ firedAt: due + 70 })).problems).toEqual([
      "the generator ran 70 ms late",
    ]);
  });
});

describe("the load", () => {
  it("times every move that a gathered push shows, once", () => {
    const seen: number[] = [];
    const dueAt = new Map([
      [2, 10],
      [3, 20],
      [4, 30],
    ]);
    const sightings = new Sightings(dueAt, (due, at) => seen.push(at - due));
    sightings.see(3, 100);
    sightings.see(3, 150);
    sightings.see(4, 200);
    expect(seen).toEqual([90, 80, 170]);
  });

  it("makes up for a stall, and keeps each step's own due time", () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    const dues: number[] = [];
    const stop = atFixedRate(
      (step) => step * 10,
      (_, due) => dues.push(due),
    );
    clock.mockReturnValue(35);
    vi.advanceTimersToNextTimer();
    stop();
    clock.mockRestore();
    expect(dues).toEqual([0, 10, 20, 30]);
    expect(vi.getTimerCount()).toBe(0);
  });
});
