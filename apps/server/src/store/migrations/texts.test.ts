import { expect, test } from "vitest";
import { FORMAT_VERSION, STAMP_LENGTH, stampOf } from "../store.ts";
import { migrateRecord, MIGRATIONS } from "./texts.ts";

const noting = (to: number) => {
  const note = (value: any) => ({ ...value, steps: [...(value.steps ?? []), to] });
  return { to, room: note, event: note, profile: note, replay: note };
};
const STEPS = [noting(2), { to: 3 }, noting(4)];
const stamped = (json: unknown, number = 0) =>
  String(number).padStart(STAMP_LENGTH, "0") + JSON.stringify(json);
const parsed = (texts) => texts.map((text) => JSON.parse(text.slice(STAMP_LENGTH)));
const LOG = [stamped({ format: 1, room: { a: 1 } }), stamped([5, { b: 2 }, { c: 3 }], 1), stamped([6], 2)];

test("there is one migration for each format after the first, in order", () => {
  expect(MIGRATIONS.map(({ to }) => to)).toEqual(Array.from({ length: FORMAT_VERSION - 1 }, (_, n) => n + 2));
});

test("a log's snapshot and each of its events go through every step", () => {
  const steps = [2, 4];
  expect(parsed(migrateRecord("room", LOG, STEPS))).toEqual([
    { format: 4, room: { a: 1, steps } },
    [5, { b: 2, steps }, { c: 3, steps }],
    [6],
  ]);
});

test("every entry gets a new stamp, which is the same however many starts the steps are spread over", () => {
  const migrated = migrateRecord("room", LOG, STEPS)!;
  expect(new Set([...LOG, ...migrated].map(stampOf)).size).toBe(6);
  expect(migrateRecord("room", migrateRecord("room", LOG, STEPS.slice(0, 1))!, STEPS)).toEqual(migrated);
});

test.each([
  [undefined, [2, 4]],
  [2, [4]],
])("a profile and a replay of format %s take steps %j", (format, steps) => {
  expect(parsed(migrateRecord("profile", [stamped({ format })], STEPS))).toEqual([{ format: 4, steps }]);
  const [replay] = migrateRecord("replay", [JSON.stringify({ format })], STEPS)!;
  expect(JSON.parse(replay)).toEqual({ format: 4, steps });
});

test.each([4, 5])("a record of format %i is not touched", (format) => {
  const [log, profile] = [[stamped({ format, room: {} }), LOG[1]], [stamped({ format })]];
  expect(migrateRecord("room", log, STEPS)).toBe(log);
  expect(migrateRecord("profile", profile, STEPS)).toBe(profile);
});

test.each([
  ["room", []],
  ["room", [stamped({ format: 1 })]],
  ["room", [LOG[0], LOG[1].slice(0, -3)]],
  ["room", [LOG[0], stamped("text")]],
  ["room", [LOG[0], stamped([5, null])]],
  ["profile", [stamped([])]],
  ["profile", [stamped({ format: "one" })]],
  ["replay", ["null"]],
] as const)("a damaged %s is recognised (%#)", (kind, texts) => {
  expect(migrateRecord(kind, texts, STEPS)).toBeNull();
});
