import { commitmentOf } from "@numberhall/rules";
import { beforeEach, expect, test, vi } from "vitest";

vi.stubGlobal("history", { state: null });
const { noteCommitment } = await import("../../../components/fairness/commitments.ts");
const { checkFairness } = await import("./fairness.ts");

let number = 0;
beforeEach(() => void number++);

const committedTo = (secret: number, salt = "salt") => commitmentOf("proof", number, secret, salt);

function roomIn(phase: string, round: object): any {
  const race = { proofId: "proof", number, min: 1, max: 100, step: 1, maxAttempts: 7, guesses: [] };
  return { code: "BCDFG", you: { id: "ana" }, phase, round: { ...race, ...round } };
}

const witness = (secret: number, isEarly = true) =>
  noteCommitment(roomIn("playing", {}), committedTo(secret), isEarly);

function verdictOn(revealed: object) {
  return checkFairness(
    roomIn("results", { secret: 42, salt: "salt", commitment: committedTo(42), ...revealed }),
  )!.verdict;
}

test.each([
  [
    "the secret that was committed to",
    "fair",
    () => ({ guesses: [{ value: 7, attempt: 1, feedback: "low" }] }),
  ],
  ["another secret", "broken", () => ({ secret: 43 })],
  ["another salt", "broken", () => ({ salt: "pepper" })],
  ["no secret", "broken", () => ({ secret: undefined })],
  [
    "a new secret with a matching new commitment",
    "broken",
    () => ({ secret: 43, commitment: committedTo(43) }),
  ],
  [
    "an answer that was not about the secret",
    "broken",
    () => ({ guesses: [{ value: 7, attempt: 1, feedback: "high" }] }),
  ],
])("a round that reveals %s is %s", (_what, verdict, revealed) => {
  witness(42);
  expect(verdictOn(revealed())).toBe(verdict);
});

test("a commitment that changes during the round is not believed", () => {
  witness(41);
  witness(42);
  expect(verdictOn({})).toBe("broken");
});

test("a page that saw the commitment late or never does not vouch for the round", () => {
  expect(verdictOn({})).toBe("unwitnessed");
  witness(42, false);
  expect(verdictOn({})).toBe("unwitnessed");
});
