import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assembleRoom, patchRoom } from "./assembly.ts";
import { applyPatch, diff } from "./patch.ts";

const sent = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));
const small = fc.integer({ min: 0, max: 5 });
const maybe = (arbitrary) => fc.oneof(arbitrary, fc.constant(null), fc.constant(undefined));
const row = fc.record(
  { id: small, points: maybe(small), picks: maybe(fc.array(small)) },
  { requiredKeys: ["id"] },
);
const view = fc.record({
  rows: maybe(fc.array(row)),
  round: maybe(fc.record({ row: maybe(row), plain: fc.array(fc.record({ value: small })) })),
});

describe("a patch", () => {
  it("turns any view into any other, after a trip through JSON, and leaves the first alone", () => {
    fc.assert(
      fc.property(view, view, (before, after) => {
        const held = sent(before);
        expect(applyPatch(held, sent(diff(before, after)))).toStrictEqual(sent(after));
        expect(held).toStrictEqual(sent(before));
        expect(diff(before, structuredClone(before))).toBeUndefined();
      }),
      { seed: 1, numRuns: 2_000 },
    );
  });

  it("turns any JSON into any other, also where a list becomes an object", () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        small,
        fc.constant(null),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("a", "0", "id"), tie("value")),
      ),
    }));
    fc.assert(
      fc.property(value, value, (was, is) => {
        const [before, after] = [sent({ held: was }), sent({ held: is })];
        expect(applyPatch(before, sent(diff(before, after)))).toStrictEqual(after);
      }),
      { seed: 1, numRuns: 5_000 },
    );
    expect(applyPatch({ a: [1] }, diff({ a: [1] }, { a: { b: 2 } }))).toEqual({ a: { b: 2 } });
  });

  it("lists a spectator who became a player once, though their own view says so before the shared one", () => {
    const player = (id) => ({ id, name: id, bot: false, connected: true, points: 0 });
    const shared = (...ids) => ({ players: ids.map(player), round: null });
    const own = (role) => ({ you: { ...player("me"), role }, round: null });
    let room = assembleRoom(shared("ana"), own("spectator"), 0);
    room = patchRoom(room, [diff(own("spectator"), own("player"))], 1);
    room = patchRoom(room, [diff(shared("ana"), shared("ana", "me"))], 2);
    expect(room.players.map(({ id }) => id)).toEqual(["ana", "me"]);
  });

  it("names only the rows that came, went or changed", () => {
    const rows = Array.from({ length: 100 }, (_, id) => ({ id, points: 0 }));
    const after = [...rows.slice(1, 99), { id: 99, points: 5 }, { id: 100, points: 0 }];
    expect(diff(rows, after)).toEqual({ $cut: [0], $add: [[99, after[99]]], 98: { points: 5 } });
  });

  it("keeps the caller's rows right as they move in and out of the leading hundred", () => {
    const player = (id) => ({ id, name: id, bot: false, connected: true, points: 0 });
    const views = (ids, attempts) => {
      const standing = (playerId) => ({ playerId, attempts, status: "guessing" });
      const place = { points: attempts, place: 1 };
      const match = { standings: ids.map((id) => ({ playerId: id, name: id, bot: false, ...place })) };
      const shared = { players: ids.map(player), match, round: { standings: ids.map(standing) } };
      return [
        shared,
        {
          you: { ...player("me"), role: "player", standing: place },
          round: { endsAt: 900, standing: standing("me") },
        },
      ];
    };
    const others = Array.from({ length: 100 }, (_, index) => `p${index}`);
    const steps = [
      views(others, 0),
      views(others, 1),
      views(["me", ...others.slice(1)], 2),
      views(others, 3),
    ];
    let room = assembleRoom(...steps[0], 0);
    for (let step = 1; step < steps.length; step++) {
      room = patchRoom(
        room,
        [1, 0].map((side) => sent(diff(steps[step - 1][side], steps[step][side]))),
        step,
      );
      expect(room).toEqual(assembleRoom(...steps[step], step));
    }
    expect([room.players.length, room.round.standings.at(-1).playerId, room.round.remainingMs]).toEqual([
      101,
      "me",
      897,
    ]);
    expect(room.match.standings.at(-1).playerId).toBe("me");
  });
});
