import { expect, test } from "vitest";
import { refusalText } from "./text.ts";

const refusal = { code: "invalid_move", message: "The server's own words." } as const;

test("a refusal is worded by the page's catalogue", () => {
  expect(refusalText({ ...refusal, reason: "error.name.tooLong", params: { max: 24 } })).toBe(
    "A name can have at most 24 characters.",
  );
});

test.each([undefined, "error.from.aNewerServer"])(
  "the reason %s falls back on the server's words",
  (reason) => {
    expect(refusalText({ ...refusal, reason })).toBe(refusal.message);
  },
);
