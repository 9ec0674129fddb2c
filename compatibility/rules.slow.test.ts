// What the built `numberhall/rules` returns. Each sample holds a call's arguments, what its `random` drew, and its result.

import { expect, test } from "vitest";
import { load } from "./testing/entries.ts";
import { differences, sample } from "./testing/samples.ts";

const rules = await load("rules");

test.each(["candidatesAfter", "chooseGuess", "choosePick", "commitmentOf"])(
  "%s returns what it did in the release",
  (name) => {
    const calls = sample("rules").filter(([called]) => called === name);
    const changes = calls.flatMap(([, { args, draws, result }]: any) => {
      const random = draws ? [() => draws.shift()] : [];
      return differences(result, rules[name](...args, ...random), JSON.stringify(args));
    });
    expect(calls).not.toEqual([]);
    expect(changes).toEqual([]);
  },
);
