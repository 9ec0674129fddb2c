import { expect, test } from "vitest";
import { refusalText } from "./errors.ts";

const sent = { code: "invalid_move", message: "The server's English." } as const;

test("a refusal is worded from its reason and parameters", () => {
  const error = { ...sent, reason: "error.guess.repeated", params: { value: 12_345 } };
  expect(refusalText(error)).toBe("You already tried 12,345.");
});

test.each([
  ["a reason that the catalogue lacks", { reason: "error.from.the.future", params: {} }],
  ["parameters that cannot be formatted", { reason: "error.field.oneOf", params: { field: "sort" } }],
])("a refusal with %s is shown in the server's English", (_, fields) => {
  expect(refusalText({ ...sent, ...fields })).toBe(sent.message);
});
