import { expect, it } from "vitest";
import { audit } from "../testing/chaos/audit.ts";
import { runChaos } from "../testing/chaos/run.ts";
import { actNumber } from "../testing/moves.ts";

const CLEAN = { movesLost: 0, movesExtra: 0, playersOutOfOrder: 0, resultsLost: 0, resultsExtra: 0 };

it("stores every accepted move and every result once, through kills of both servers and Redis", async () => {
  const { records, stored, accepted, killed } = await runChaos({ moves: 1_500, kills: 6, rooms: 6 });

  expect(accepted).toBeGreaterThanOrEqual(1_500);
  expect(killed).toEqual({ servers: 6, redis: 3 });
  expect(audit(records, stored)).toEqual(CLEAN);
}, 120_000);

it.each([
  ["movesLost", { moves: [1] }],
  ["movesExtra", { moves: [1, 2, 2] }],
  ["playersOutOfOrder", { moves: [2, 1] }],
  ["resultsLost", { recorded: 0 }],
  ["resultsExtra", { recorded: 2 }],
])("has an audit that counts %s", (fault, spoiled) => {
  const stored = new Map([["ana", { moves: [1, 2], rounds: 1, recorded: 1, ...spoiled }]]);
  expect(audit(new Map([["ana", [1, 2]]]), stored)).toEqual({ ...CLEAN, [fault]: 1 });
});

it("lets a call stand on either side of a guess, and still misses one that is lost", () => {
  const call = actNumber({ action: "call", attempt: 2 });
  const auditOf = (moves) =>
    audit(new Map([["ana", [50, call]]]), new Map([["ana", { moves, rounds: 1, recorded: 1 }]]));
  expect([auditOf([call, 50]), auditOf([50])]).toEqual([CLEAN, { ...CLEAN, movesLost: 1 }]);
});
