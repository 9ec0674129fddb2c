import { expect, it } from "vitest";
import { ok, party, solve, startSite } from "../testing/site.ts";
import { download } from "./download.ts";

it("downloads a room's results and a board as CSV for Excel, and as JSON", async () => {
  const { url } = await startSite();
  const { code, players, ids, start } = await party(url, ["=1+1", 'Zoë, "Z"'], {
    settings: { secrets: "own" },
  });
  await start();
  for (const each of players) await solve(each);
  await players[0].until(({ round }) => round.replayId);
  const { content } = await ok(players[0].request("room:export", { code, format: "csv" }));
  const board = await fetch(`${url}/api/leaderboard?format=csv`);
  expect(board.headers.get("content-disposition")).toContain("numberhall-best.csv");
  for (const csv of [content, Buffer.from(await board.arrayBuffer()).toString()]) {
    expect([csv[0], csv.split("\r\n").length]).toEqual(["\ufeff", 4]);
    expect(csv).toContain(`,"'=1+1",`);
    expect(csv).toContain(',"Zoë, ""Z""",');
  }
  const json = await ok(players[0].request("room:export", { code, format: "json" }));
  expect(JSON.parse(json.content).rows[0]).toMatchObject({
    round: 1,
    playerId: ids[0],
    name: "=1+1",
    outcome: "won",
    place: 1,
    points: 10,
  });
});

it.each(["Al;=1+1;", 'Al;"=1+1', "Al; @SUM(1)", "Al;-1;+1", "=1;=2"])(
  "%s yields no formula, whether commas or semicolons split the cells",
  async (name) => {
    const { content } = await download("results", "csv", ["round", "name"], [[{ round: 1, name }]]);
    for (const separator of [",", ";"])
      expect(content.split(separator).filter((cell) => /^["\s]*[=+@-]/.test(cell))).toEqual([]);
  },
);

it("a pupil who holds a classroom cannot export it", async () => {
  const { code, players, ids } = await party((await startSite()).url, ["Ms Rao", "Amir"], {
    options: { classroom: true },
  });
  await ok(players[0].request("room:host", { code, playerId: ids[1] }));
  expect((await players[1].request("room:export", { code, format: "csv" })).error.reason).toBe(
    "error.room.teacherOnly",
  );
});
