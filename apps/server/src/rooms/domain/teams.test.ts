import { seededRandom } from "@numberhall/rules";
import { describe, expect, it } from "vitest";
import { reportOn } from "./report.ts";
import { readRoom } from "./stored.ts";
import { evening, resultRows } from "./testing/evening.ts";

const ids = (size) => Array.from({ length: size }, (_, index) => `p${index}`);
const teams = (room, id?) => Object.fromEntries(room.view(id).teams.map((team) => [team.id, team]));
const pointsOf = (room, id?) => room.view(id).teams.map(({ points }) => points);
const sizesOf = (room) => room.view().teams.map(({ playerCount }) => playerCount);
const setTeams = (room, count) => room.must("host", "room:configure", { options: { teams: count } });

/** The host watches. Players are dealt to the teams in turn as they join, and earn whatever a test likes. */
function quiz(size, options, group?) {
  const own = Array.from({ length: 9 }, () => ({ text: "How many?", answer: 0, min: 0, max: 400 }));
  const room = evening([], {
    game: "estimate",
    settings: { own, questions: 1 },
    options: { advance: "host", classroom: group !== undefined, ...options },
    group,
  });
  room.join("host", { as: "spectator" });
  for (const id of ids(size)) room.join(id);
  return room;
}

function finish(room, points) {
  for (const [index, each] of points.entries())
    if (each !== null)
      room.must(`p${index}`, "round:act", { action: "place", question: 1, value: 100 - each });
  while (room.state.phase !== "results") room.pass(5_000);
}

/** The closest gets 20 more. */
function play(room, points) {
  room.must("host", "round:start");
  finish(room, points);
}

describe("teams", () => {
  it("are dealt evenly, and a latecomer, a bot and a spectator who sits down each join the smallest", () => {
    const room = quiz(7, {});
    expect(room.view().teams).toBeUndefined();
    setTeams(room, 3);
    expect(sizesOf(room).sort()).toEqual([2, 2, 3]);
    room.join("late");
    room.must("host", "room:add-bot");
    expect(sizesOf(room)).toEqual([3, 3, 3]);
    room.must(teams(room).bolt.playerIds[0], "room:leave");
    room.join("host", { as: "player" });
    expect(room.view().you.teamId).toBe("bolt");
  });

  it("are moved and shuffled by the host alone, who is told what is wrong", () => {
    const room = quiz(12, {});
    const move = (by, playerId, teamId) => room.ask(by, "room:move-to-team", { playerId, teamId });
    expect([move("host", "p0", "wave"), room.ask("host", "room:shuffle-teams")]).toEqual([
      "invalid_request",
      "invalid_request",
    ]);
    for (const count of [1, 9, 2.5]) expect(() => setTeams(room, count)).toThrow("error.field.oneOf");
    setTeams(room, 2);
    expect([move("p0", "p0", "wave"), move("host", "p0", "bolt"), move("host", "host", "wave")]).toEqual([
      "not_host",
      "invalid_request",
      "not_found",
    ]);
    for (const id of ids(12)) move("host", id, "wave");
    expect(sizesOf(room)).toEqual([0, 12]);
    room.must("host", "room:shuffle-teams");
    expect(sizesOf(room)).toEqual([6, 6]);
  });

  it("keep what they have earned, whatever becomes of their members and of the other teams", () => {
    const room = quiz(7, { teams: 3, rounds: 3 });
    play(room, [80, 50, 10, 40, 20, 30, 10]);
    const earned = [50, 35, 20];
    const changes = [
      () => room.must("host", "room:move-to-team", { playerId: "p0", teamId: "bolt" }),
      () => room.must("host", "room:remove", { playerId: "p1" }),
      () => room.erase("p2"),
      () => room.must("p3", "room:leave"),
      () => room.must("host", "room:shuffle-teams"),
      () => [0, 3].forEach((count) => setTeams(room, count)),
      () => setTeams(room, 2),
    ];
    for (const change of changes) {
      change();
      expect(pointsOf(room)).toEqual(earned);
    }
    expect(teams(room).bolt).toMatchObject({ playerIds: [], place: 3 });
    expect(readRoom(JSON.parse(JSON.stringify(room.state))).match.teams).toEqual(room.state.match.teams);
  });

  it("count a round for the team in which it was begun, and only if it was begun in teams", () => {
    const room = quiz(4, { rounds: 3 });
    room.must("host", "round:start");
    setTeams(room, 2);
    finish(room, [80, 60, 40, 20]);
    expect([room.state.match.round, ...pointsOf(room)]).toEqual([1, 0, 0]);
    for (const [index, playerId] of ids(4).entries())
      room.must("host", "room:move-to-team", { playerId, teamId: index < 2 ? "fire" : "wave" });
    room.must("host", "round:start");
    room.must("host", "room:move-to-team", { playerId: "p0", teamId: "wave" });
    expect(room.view("p0").you).toMatchObject({ teamId: "wave", playedFor: "fire" });
    finish(room, [80, 60, 40, 20]);
    expect(pointsOf(room)).toEqual([80, 30]);
  });

  it("take back someone who returns to the match, so that nobody can leave to change sides", () => {
    const room = quiz(5, { teams: 2, rounds: 3 });
    play(room, [1, 2, 3, 4, 5]);
    for (const id of ["p0", "p1"]) room.must(id, "room:leave");
    room.join("p0");
    expect(teams(room).fire.playerIds).toContain("p0");
  });

  it("tie on equal sums, stay on the podium as they played, and begin a rematch at 0", () => {
    const room = quiz(6, { teams: 2, rounds: 3 });
    play(room, [80, 80, 1, 3, 0, 0]);
    play(room, [80, 80, 1, 0, 0, 0]);
    play(room, [80, 80, 1, 0, 0, 0]);
    room.must("host", "room:move-to-team", { playerId: "p0", teamId: "wave" });
    expect(room.view().teams).toMatchObject([
      { points: 101, place: 1, playerIds: ["p2", "p4"], finisherIds: ["p0", "p2", "p4"] },
      { points: 101, place: 1, rounds: 3 },
    ]);
    room.must("host", "round:start");
    expect(room.view().teams).toMatchObject([
      { points: 0, playerCount: 2 },
      { points: 0, playerCount: 4 },
    ]);
  });

  it("are in the report and the export, which says whose points made the mean", async () => {
    const room = quiz(5, { teams: 2, rounds: 2 });
    room.must("host", "round:start");
    room.present("p2", false);
    finish(room, [80, 45, null, null, 50]);
    const rows = resultRows(room.state.results).map(({ team, teamPoints, countsForTeam }) => [
      team,
      teamPoints,
      countsForTeam,
    ]);
    expect(rows.slice(0, 4)).toEqual([
      ["fire", 75, true],
      ["wave", 22.5, true],
      ["fire", 75, false],
      ["wave", 22.5, true],
    ]);
    const { value: report }: any = await reportOn(room.state, undefined, async () => undefined);
    expect(report.teams).toEqual([
      { id: "fire", points: 75, place: 1 },
      { id: "wave", points: 22.5, place: 2 },
    ]);
    expect(report.rows.find(({ playerId }) => playerId === "p1").teamId).toBe("wave");
  });

  it("have tables of their own in Clues, for a latecomer too", () => {
    const room = evening(ids(15), {
      game: "clues",
      settings: { tableSize: 2, level: 3 },
      options: { teams: 3 },
    });
    room.must("p0", "round:start");
    for (const id of ["a", "b", "c"]) room.join(id);
    const teamsAt = ({ playerIds }) => new Set(playerIds.map((id) => room.view(id).you.teamId)).size;
    const { tables } = room.view().round as any;
    expect(tables.flatMap(({ playerIds }) => playerIds)).toHaveLength(18);
    expect(new Set(tables.map(teamsAt))).toEqual(new Set([1]));
  });

  it("seat everyone against another team in a game for pairs", () => {
    const room = evening(ids(6), { game: "sum15", options: { teams: 2, pairing: "winner" } });
    room.must("p0", "round:start");
    const seated = (room.view().round as any).tables.map(({ playerIds }) =>
      playerIds.map((id) => room.view(id).you.teamId).sort(),
    );
    expect(seated).toEqual(Array(3).fill(["fire", "wave"]));
  });

  it("add little to the view of 1,000 players", () => {
    const room = evening(
      ids(1_000).map((id) => id.padStart(16, "n")),
      { options: { teams: 8 } },
    );
    for (const request of ["round:start", "round:end"]) room.must(room.state.hostId, request);
    const view = room.view("p999".padStart(16, "n"));
    expect([view.you.teamId, ...new Set(sizesOf(room))]).toEqual(["moon", 125]);
    expect(JSON.stringify(view.teams).length).toBeLessThan(5_000);
  });
});

describe("a pupil", () => {
  const CLASS = { id: "4b", kind: "class" };
  const told = (room) => room.view("p0").teams.map(({ points, gained, place }) => [points, gained, place]);
  const falling = (size) => ids(size).map((_, index) => 80 - index);
  const none = undefined;

  it("is told the teams' places during a match, and their points at its end", () => {
    const room = quiz(12, { teams: 2, rounds: 2 }, CLASS);
    play(room, falling(12));
    expect(told(room)).toEqual([
      [none, none, 1],
      [none, none, 2],
    ]);
    play(room, falling(12));
    expect(told(room)).toEqual([
      [150, none, 1],
      [148, none, 2],
    ]);
    expect(room.view("host").teams[1]).toMatchObject({ points: 148, gained: 74 });
  });

  it.each([
    ["everything if all are among the first five", 4, 2, falling(4), "points"],
    ["nothing about teams of two", 8, 4, falling(8), "nothing"],
    [
      "nothing after one round, if a team has just one or two outside the first five",
      9,
      3,
      falling(9),
      "nothing",
    ],
    ["no points if their team-mates all had the same", 12, 2, [...falling(5), 9, 0, 8, 0, 7, 0, 6], "places"],
    ["no points if all of them but one had", 12, 2, [...falling(5), 9, 5, 8, 0, 7, 0, 6], "places"],
  ])("is told %s", (_, size, count, points, shown) => {
    const room = quiz(size, { teams: count }, CLASS);
    play(room, points);
    const { policy, teams: seen } = room.view("p0");
    expect(policy.teamsShown).toBe(shown);
    const placed = { points: count, places: count, nothing: 0 }[shown];
    expect(seen.filter(({ place }) => place)).toHaveLength(placed);
    expect(seen.filter((team) => "points" in team)).toHaveLength(shown === "points" ? count : 0);
  });

  it.each([
    ["only the winner about teams of three", 9, 3, [1, none, none]],
    ["still nothing about teams of two", 8, 4, [none, none, none, none]],
  ])("is told, after two rounds, %s", (_, size, count, places) => {
    const room = quiz(size, { teams: count, rounds: 2 }, CLASS);
    for (let round = 0; round < 2; round++) play(room, falling(size));
    expect(told(room)).toEqual(places.map((place) => [none, none, place]));
  });

  it("would be sent the same teams and leaders if a classmate had other points", () => {
    const random = seededRandom(5);
    const sent = (points) => {
      const room = quiz(12, { teams: 2 }, CLASS);
      play(room, points);
      const { teams: seen, match } = room.view("p11");
      return { seen, leaders: match.standings.map(({ playerId, points: total }) => [playerId, total]) };
    };
    const classes = Array.from({ length: 12 }, () => [...falling(5), ...ids(7).map(() => 10 * random(5))]);
    const shown = classes.filter((points) => sent(points).seen[0].points !== undefined);
    expect(shown.length).toBeGreaterThan(1);
    for (const points of shown)
      for (const pupil of [5, 6, 7, 8, 9, 10]) {
        const mate = [5, 6, 7, 8, 9, 10].find(
          (other) => other % 2 === pupil % 2 && points[other] !== points[pupil],
        );
        expect(sent(points.with(pupil, points[mate]).with(mate, points[pupil]))).toEqual(sent(points));
      }
  });
});

it("a latecomer's running round stays with the team that they joined, wherever they are moved", () => {
  const room = quiz(3, { teams: 2, rounds: 2 });
  room.must("host", "round:start");
  room.join("p3");
  const [joined, other] = room
    .view()
    .teams.toSorted((a, b) => +b.playerIds.includes("p3") - +a.playerIds.includes("p3"));
  room.must("host", "room:move-to-team", { playerId: "p3", teamId: other.id });
  finish(room, [0, 0, 0, 100]);
  expect([teams(room)[joined.id].points, teams(room)[other.id].points]).toEqual([60, 0]);
});
