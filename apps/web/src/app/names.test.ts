import { generateName, seededRandom } from "@numberhall/rules";
import { expect, test } from "vitest";
import { nameText } from "./names.ts";

test("the catalogue knows every word of a generated name", () => {
  const random = seededRandom(1);
  const names = Array.from({ length: 1_000 }, () => generateName(random));
  expect(names.map(nameText)).toEqual(names);
});

test.each(["Brave Owl", "Robo Fox"])(
  "%s, whose animal is no longer given out, is shown as it is stored",
  (name) => {
    expect(nameText(name)).toBe(name);
  },
);
