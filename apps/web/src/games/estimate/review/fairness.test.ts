import { commitmentOf } from "@numberhall/rules";
import { expect, test } from "vitest";
import { checkTruths } from "./fairness.ts";

const drawn = (number, truth) => ({
  question: { number, kind: "dots", commitment: commitmentOf("proof", 1, truth, "salt") },
  truth,
  salt: "salt",
});
const line = { question: { number: 3, kind: "line" }, truth: 7 };
const check = (reveals, seen) => checkTruths({ proofId: "proof", number: 1, reveals }, seen);
const asShown = ({ commitment }) => ({ commitment, verdict: "fair" });

test("every drawn truth is checked, and a round with none has no check", () => {
  expect(check([drawn(1, 40), drawn(2, 90), line], asShown)).toMatchObject({
    verdict: "fair",
    input: "proof:1:40:salt",
    others: [{ input: "proof:1:90:salt" }],
  });
  expect(check([line], asShown)).toBeNull();
});

test("one truth that was changed after its question was asked breaks the round, even with a new commitment", () => {
  const asked = [drawn(1, 40), drawn(2, 90)];
  const seen = ({ number }) => asShown(asked[number - 1].question);
  expect(check([drawn(1, 40), drawn(2, 91)], seen)).toMatchObject({
    verdict: "broken",
    input: "proof:1:91:salt",
  });
});
