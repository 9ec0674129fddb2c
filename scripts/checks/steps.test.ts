import { expect, it } from "vitest";
import { stepsNamed } from "./steps.mjs";

const names = (...asked: string[]) => stepsNamed(asked).map(({ name }) => name);

it("quick checks types, rules and rooms, and needs no build and no other program", () => {
  expect(names("quick")).toEqual(["types", "rules", "rooms"]);
  expect(stepsNamed(["quick"]).flatMap(({ needs = [] }) => needs)).toEqual([]);
});

it("leaves the rules and the rooms to the unit step whenever that runs", () => {
  expect(names("unit", "quick", "types")).toEqual(["types", "unit"]);
  expect(names().filter((name) => ["rules", "rooms", "unit"].includes(name))).toEqual(["unit"]);
});

it("refuses an unknown step, and lists the known ones", () => {
  expect(() => names("fast")).toThrow(/no step named "fast".* lint, .* quick\.$/);
});
