import { describe, expect, it } from "vitest";
import { seededRandom } from "../core/random.ts";
import { range } from "../testing/numbers.ts";
import { entrant } from "../testing/play.ts";
import { pastsAfter, seat } from "./seating.ts";
import { dealTeams, teamIds, teamScores } from "./teams.ts";

const people = (size, prefix = "p") => Array.from({ length: size }, (_, index) => ({ id: prefix + index }));
const sizes = (count, members) =>
  teamIds(count).map((id) => members.filter(({ teamId }) => teamId === id).length);
const spread = (values) => Math.max(...values) - Math.min(...values);

describe("dealing", () => {
  it("spreads everyone evenly, and each lot too", () => {
    const random = seededRandom(1);
    for (const count of range(2, 8))
      for (let tries = 0; tries < 20; tries++) {
        const lots = [..."abc"].map((prefix) => people(random(20), prefix));
        const dealt = dealTeams(count, lots, random);
        expect(dealt.map(({ id }) => id).sort()).toEqual(
          lots.flatMap((lot) => lot.map(({ id }) => id)).sort(),
        );
        for (const prefix of ["", ..."abc"])
          expect(
            spread(
              sizes(
                count,
                dealt.filter(({ id }) => id.startsWith(prefix)),
              ),
            ),
          ).toBeLessThanOrEqual(1);
      }
  });

  it.each([
    [13, 4, 4, 0],
    [12, 2, 3, 4],
    [12, 4, 3, 3],
  ])("takes %i players from %i teams to %i by moving only %i", (size, from, to, moves) => {
    const random = seededRandom(2);
    const before = dealTeams(from, [people(size)], random);
    const after = dealTeams(to, [before], random);
    const stayed = after.filter(({ id, teamId }) =>
      before.some((each) => each.id === id && each.teamId === teamId),
    );
    expect(size - stayed.length).toBe(moves);
  });
});

describe("a team's points", () => {
  const finish = (playerId, points, more = {}) =>
    ({
      playerId,
      teamId: "fire",
      outcome: "lost",
      moves: 1,
      points,
      isLate: false,
      isAway: false,
      ...more,
    }) as any;
  const idle = { moves: 0, incomplete: "unplayed" };

  it.each([
    ["played", 2, {}, 4],
    ["was there and never moved", 0, { ...idle, cutShort: "clock" }, 3],
    ["gave up at once", 0, { ...idle, cutShort: "resigned" }, 3],
    ["moved and then left", 0, { incomplete: "abandoned", cutShort: "left", isAway: true }, 3],
    ["slept through it", 0, { ...idle, cutShort: "clock", isAway: true }, 6],
    ["woke too late to play", 0, { ...idle, cutShort: "away" }, 6],
    ["had no chance to move", 0, { moves: 0, incomplete: "interrupted" }, 6],
    ["was removed", 1, { incomplete: "interrupted", cutShort: "removed", isAway: true }, 6],
    ["came late and did badly", 1, { isLate: true }, 6],
    ["came late and did well", 10, { isLate: true }, 8],
  ])("beside 6, with a member who %s", (_, points, how, mean) => {
    expect(teamScores([finish("ana", 6), finish("ben", points, how)])).toMatchObject([
      { id: "fire", points: mean },
    ]);
  });

  it("are none if nobody played", () => {
    expect(teamScores([finish("ana", 0, { ...idle, isAway: true })])).toEqual([]);
  });
});

it.each([
  [[4, 4], 0],
  [[3, 2], 0],
  [[5, 4, 4], 0],
  [[6, 2], 2],
  [[7, 1, 1], 2],
  [[70, 30], 20],
])("teams of %j are paired with only %i games between team-mates", (teams, own) => {
  const sides = teams.map((size, team) => people(size, `${team}-`).map(({ id }) => entrant(id)));
  const random = seededRandom(3);
  let pasts = {};
  for (const round of range(1, 7)) {
    const points = new Map(sides.flat().map(({ id }) => [id, random(6)]));
    const seating = seat("all", sides.flat(), points, pasts, round === 1, sides);
    pasts = pastsAfter(pasts, round === 1, seating, []);
    expect(seating.pairs).toHaveLength(Math.ceil(sides.flat().length / 2));
    expect(seating.pairs.filter(([a, b]) => a.id[0] === b.id[0])).toHaveLength(own);
  }
});
