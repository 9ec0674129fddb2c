// What the built `numberhall/rules` returns. testing/samples.ts says how the samples were recorded.

import { expect, test } from "vitest";
import { load, plain } from "./testing/entries.ts";
import { playRounds } from "./testing/rounds.ts";
import { callEveryFunction } from "./testing/rule-calls.ts";
import { differences, expectAsReleased, extensible, sample } from "./testing/samples.ts";

const rules = await load("rules");

/** A list of names may gain names at its end. */
function valueOf(name: string) {
  const value = plain(rules[name]);
  return Array.isArray(value) && typeof value[0] === "string" ? { names: extensible(value) } : value;
}

const released = sample("rules-exports", () => Object.keys(rules).map((name) => [name, valueOf(name)]));

test("every released export is there, and each constant has its value", () => {
  expect(released.flatMap(([name, value]) => differences(value, valueOf(name), name))).toEqual([]);
});

test("every released function returns what it did", () => {
  const transcript = callEveryFunction(rules);
  expectAsReleased("rules-results", transcript);
  const called = new Set(transcript.map(([label]) => label.split("(")[0]));
  expect(released.filter(([name, value]) => value === "<function>" && !called.has(name))).toEqual([]);
});

test.each([
  ["guess", 28],
  ["sum15", 27],
])("rounds of %s go as they did, through all %i members", (name, members) => {
  const transcript = playRounds(rules, name);
  expectAsReleased(`rules-${name}`, transcript);
  expect(new Set(transcript.map(([label]) => label.split(" ")[0])).size).toBe(members);
});
