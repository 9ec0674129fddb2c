import { expect, it } from "vitest";
import { audit } from "../testing/chaos/audit.ts";
import { runChaos } from "../testing/chaos/run.ts";
import { actNumber, movesIn } from "../testing/moves.ts";

const CLEAN = { movesLost: 0, movesExtra: 0, playersOutOfOrder: 0, resultsLost: 0, resultsExtra: 0 };

it("stores every accepted move and every result once, through kills of both servers and Redis", async () => {
  const { records, stored, accepted, killed, register, schoolFaults } = await runChaos({
    moves: 1_500,
    kills: 6,
    rooms: 6,
  });

  expect(accepted).toBeGreaterThanOrEqual(1_500);
  expect(killed).toEqual({ servers: 6, redis: 3 });
  expect(audit(records, stored)).toEqual(CLEAN);
  expect(Object.values(schoolFaults).flat()).toEqual([]);
  for (const [what, count] of Object.entries(register.counts)) expect(count, what).toBeGreaterThan(0);
  expect(register.enrolled.some(({ rounds }) => rounds.size > 0)).toBe(true);
}, 180_000);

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

it.each([
  [1, 0],
  [2, 1],
])(
  "finds a call that came after guess %i out of order %i times, if it was made before guess 2",
  (after, count) => {
    const guesses = [
      { playerId: "ben", value: 20, feedback: "low" },
      { playerId: "ana", value: 50 },
    ];
    const calls = [{ playerId: "ana", attempt: 1, after }];
    const moves = movesIn({ game: "bluff", keeperId: "cy", guesses, calls } as never).get("ana");
    const accepted = new Map([["ana", [actNumber({ action: "call", attempt: 1 }), 50]]]);
    const stored = new Map([["ana", { moves, rounds: 1, recorded: 1 }]]);
    expect(audit(accepted, stored)).toEqual({ ...CLEAN, playersOutOfOrder: count });
  },
);
