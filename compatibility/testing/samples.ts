// A program that follows the docs of a release keeps working, unless users gain from a break that CHANGELOG.md gives.
//
// The files in ../samples hold what a release did: the first (commit 1d79b25), or for rules.samples.json the second
// (commit fe8ac16). When a test here fails, mend the product, and edit a sample only for a break in the changelog.
// To pin what a later release adds, run a new test at that release with RECORD_SAMPLES=1.

import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";

export type Transcript = [label: string, value: unknown][];

const CHOICES = /^(.* (?:must be|This game has) )((?:[^\s,]+, )*[^\s,]+) (or|and) ([^\s,]+)\.$/;

/** A message that lists the valid choices has to name the new ones too, and may change in no other way. */
function offersSameChoices(recorded: string, actual: string) {
  const [was, is] = [CHOICES.exec(recorded), CHOICES.exec(actual)];
  if (!was || !is || was[1] !== is[1] || was[3] !== is[3]) return false;
  const [before, after] = [was, is].map((parts) => [...parts[2].split(", "), parts[4]]);
  return after.filter((choice) => before.includes(choice)).join() === before.join();
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What was recorded and is now missing or different. Objects may have gained keys. */
export function differences(recorded: unknown, actual: unknown, path = ""): string[] {
  if (isObject(recorded) && isObject(actual))
    return Object.keys(recorded).flatMap((key) => differences(recorded[key], actual[key], `${path}.${key}`));
  if (Array.isArray(recorded) && Array.isArray(actual) && recorded.length === actual.length)
    return recorded.flatMap((item, index) => differences(item, actual[index], `${path}[${index}]`));
  if (recorded === actual) return [];
  if (path.endsWith(".message") && offersSameChoices(String(recorded), String(actual))) return [];
  return [`${path} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(actual)}`];
}

/** Reads a sample. While recording, one that does not exist yet is first written from `current`. */
export function sample(name: string, current?: () => Transcript): Transcript {
  const file = new URL(`../samples/${name}.samples.json`, import.meta.url);
  if (current && process.env.RECORD_SAMPLES) {
    const lines = current().map((entry) => JSON.stringify(entry));
    try {
      writeFileSync(file, `[\n${lines.join(",\n")}\n]\n`, { flag: "wx" });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

export function expectAsReleased(name: string, transcript: Transcript) {
  const recorded = sample(name, () => transcript);
  const actual: Transcript = JSON.parse(JSON.stringify(transcript));
  const changes = recorded.flatMap(([label, value], index) =>
    label === actual[index]?.[0]
      ? differences(value, actual[index][1], `${label} → `)
      : [`Step ${index} was ${label}, and is ${actual[index]?.[0]}`],
  );
  expect(changes.slice(0, 20)).toEqual([]);
  expect(actual).toHaveLength(recorded.length);
}

/** A list as an object, for one that may grow at its end. */
export function extensible(list: readonly unknown[]) {
  return { ...list };
}
