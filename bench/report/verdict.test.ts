import { describe, expect, it } from "vitest";
import { readOptions } from "../options.ts";
import type { Run } from "../plan.ts";
import { runWith } from "../testing/runs.ts";
import { report } from "./markdown.ts";
import { readingOf, refusalsIn, verdictOf } from "./verdict.ts";

const SPOILT = { problems: ["3 refused"] };
const printed = (runs: Run[], ...args: string[]) => report(runs, readOptions(args, "/here")!, "A machine");

describe("a verdict", () => {
  it.each([
    [0.8, { most: 1.25, aim: 0.8 }, "holds, and meets the aim"],
    [1.25, { most: 1.25, aim: 0.8 }, "holds"],
    [1.251, { most: 1.25, aim: 0.8 }, "missed"],
    [100, { least: 100 }, "holds"],
    [99, { least: 100 }, "missed"],
    [NaN, { most: 1 }, "invalid"],
    [Infinity, { least: 100 }, "invalid"],
    [5, null, "reported"],
  ])("on %d against %o is: %s", (value, target, verdict) => {
    expect(verdictOf({ value, valid: true }, target)).toBe(verdict);
  });

  it("rests on the valid runs, and only if they are the majority", () => {
    const [low, high, spoilt] = [runWith({ cost: 10 }), runWith({ cost: 20 }), runWith({ cost: 1 }, SPOILT)];
    expect(readingOf([low, high, spoilt], "cost")).toEqual({ value: 15, valid: true });
    expect(verdictOf(readingOf([low, spoilt, spoilt], "cost"), { most: 100 })).toBe("invalid");
    expect(verdictOf(readingOf([], "cost"), { most: 100 })).toBe("not run");
  });

  it("lets no median hide a refusal or a run that broke off", () => {
    const clean = runWith({ refused: 0 });
    const verdict = (last: Run) => verdictOf(refusalsIn([clean, clean, last]), { most: 0 });
    expect(verdict(clean)).toBe("holds");
    expect(verdict(runWith({ refused: 3 }, SPOILT))).toBe("missed");
    expect(verdict(runWith({}, SPOILT))).toBe("invalid");
  });
});

describe("the report", () => {
  const ours = runWith({ cost: 120, answerP99: 9, rivalP99: 160 });
  const theirs = runWith({ cost: 100, answerP99: 4, rivalP99: 50 }, { system: "colyseus" });

  it("gives each ratio its target and verdict, with rivals' delay beside the cost", () => {
    const text = printed([ours, theirs]);
    expect(text).toContain(
      "| 1.2× | ≤ 1.5×, aim 1.15× | holds | 120 against 100 µs; rivals see it in 160 against 50 ms |",
    );
    expect(text).toContain("| 2.25× | ≤ 2× | missed | 9 against 4 ms |");
    expect(text).toContain("| 160 ms | ≤ 250 ms, aim 125 ms | holds |");
  });

  it("holds a larger room to its own target", () => {
    expect(printed([ours, theirs].map((run) => ({ ...run, row: "large" })))).toContain(
      "| 1.2× | ≤ 0.7×, aim 0.5× | missed |",
    );
  });

  it("judges each size of quiet room against Colyseus's room of that size", () => {
    const text = printed([
      runWith({ rivalP50: 3 }, { row: "quiet", variant: "party" }),
      runWith({ rivalP50: 15 }, { row: "quiet", variant: "class" }),
      runWith({ rivalP50: 30 }, { row: "quiet", variant: "party", system: "colyseus" }),
      runWith({ rivalP50: 25 }, { row: "quiet", variant: "class", system: "colyseus" }),
    ]);
    expect(text).toMatch(/room of 5 .* 0.1× . ≤ 0.5×, aim 0.15× . holds, and meets the aim /);
    expect(text).toMatch(/room of 35 .* 0.6× . ≤ 0.5×, aim 0.15× . missed /);
  });

  it("judges the heap against the floor, and only reports it against Colyseus", () => {
    const heaps = [
      ["numberhall", 12],
      ["floor", 10],
      ["colyseus", 8],
    ] as const;
    const text = printed(heaps.map(([system, heap]) => runWith({ heap }, { row: "memory", system })));
    expect(text).toContain("against the Socket.IO floor | 1.2× | ≤ 1.25× | holds |");
    expect(text).toContain("against Colyseus | 1.5× |  | reported |");
  });

  it("claims no ratio against a peer whose run was invalid, and says why", () => {
    const text = printed([ours, { ...theirs, ...SPOILT }]);
    expect(text).toContain("| ≤ 1.5×, aim 1.15× | invalid |");
    expect(text).toContain("- small-colyseus-1 is invalid: 3 refused");
  });

  it.each(["--quick", "--profile"])("judges nothing under %s", (flag) => {
    const text = printed([ours, theirs], flag);
    expect(text).toContain("not judged");
    expect(text).not.toMatch(/holds|missed/);
  });
});
