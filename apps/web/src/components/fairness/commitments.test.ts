import { expect, test, vi } from "vitest";

vi.stubGlobal("history", { state: null });
const { noteCommitment, witnessed } = await import("./commitments.ts");

const roomWith = (proofId: string): any => ({
  code: "BKTRW",
  phase: "playing",
  you: { id: "ana" },
  round: { proofId, number: 1 },
});

test("a round is held to its own first commitment, even in a new room with the same code", () => {
  const [closed, reopened] = [roomWith("first"), roomWith("second")];
  noteCommitment(closed, "old", true);
  noteCommitment(reopened, "new", true);
  noteCommitment(reopened, "changed", true);
  expect(witnessed(reopened, "changed")).toEqual({ commitment: "new", verdict: "fair" });
  expect(witnessed(closed).commitment).toBe("old");
});
