import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@numberhall/server/testing/processes.ts";
import { ok, party, player, refusal, solve, startSite } from "@numberhall/server/testing/site.ts";
import { getJson, namesOnBoard, winAs } from "@numberhall/server/testing/wins.ts";
import { describe, expect, test } from "vitest";
import { run, start } from "../testing/command.ts";

async function runningSite() {
  const site = await startSite();
  return { ...site, env: { DATA_DIR: site.config.dataDir } };
}

describe("leaderboard", () => {
  test("--json gives the API's rows, from the store or from a server", async () => {
    const { url, env } = await runningSite();
    await winAs(url, "Ann");
    await winAs(url, "Bob", "hard");
    const { rows, total } = await getJson(url, "/api/leaderboard?sort=difficulty&order=desc");
    expect(rows.map((row: any) => row.name)).toEqual(["Bob", "Ann"]);
    const args = ["leaderboard", "--json", "--sort", "difficulty", "--order", "desc"];
    for (const { stdout } of [await run(args, env), await run([...args, "--url", url])])
      expect(JSON.parse(stdout)).toEqual({ rows, total });
  });

  test.each(["store", "server"])("--watch follows the %s until Ctrl-C", async (source) => {
    const { url, env } = await runningSite();
    const watch = start(["leaderboard", "--watch", ...(source === "server" ? ["--url", url] : [])], env);
    await watch.next(/is empty/);
    await winAs(url, "Ann");
    await watch.next(/1 +Ann +Easy/);
    expect(await watch.kill("SIGINT")).toBe(0);
  });

  test("a stored name's control characters reach no terminal", async () => {
    const { url, env, services } = await runningSite();
    const name = "A\x1b[2J\x9bn\u202en\r\n";
    await services.accounts.rename((await winAs(url, "Ann")).id, name);
    for (const args of [["leaderboard"], ["leaderboard", "--json"], ["players"], ["play"]]) {
      const { stdout } = await run(args, env, "3\n");
      expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      if (args[1]) expect(JSON.parse(stdout).rows[0].name).toBe(name);
      else expect(stdout).toContain("A[2Jnn");
    }
  });
});

describe("players", () => {
  test("a replaced name keeps its results, and does not come back from the room that it is still in", async () => {
    const { url, env } = await runningSite();
    const { id, client, start: rematch } = await winAs(url, "Méanie");
    expect((await run(["players", "ean"], env)).stdout).toContain(`${id}  Méanie`);
    expect(await run(["rename-player", "meanie", "Dickwad"], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("friendlier name"),
    });
    expect(await run(["rename-player", "meanie", "Friend"], env)).toMatchObject({ code: 0 });
    await rematch();
    await solve(client);
    await client.until(({ round }) => round?.replayId);
    expect(await getJson(url, `/api/players/${id}`)).toMatchObject({ name: "Friend", wins: 2 });
  });

  test("removal takes an id or a whole name that is one player's, and reaches replays", async () => {
    const { url, env } = await runningSite();
    const [first, second] = [await winAs(url, "Sam"), await winAs(url, "Sam"), await winAs(url, "Samuel")];
    expect(await run(["remove-player", "Sa"], env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^No player/),
    });
    expect(await run(["remove-player", "Sam"], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(second.id),
    });
    expect(await run(["remove-player", first.id], env)).toMatchObject({ code: 0 });
    expect(await namesOnBoard(url)).toEqual(["Sam", "Samuel"]);
    expect(JSON.stringify(await getJson(url, `/api/replays/${first.replayId}`))).toContain("Player 1");
    expect(await run(["remove-player", "Sam"], env)).toMatchObject({ code: 0 });
    expect(await namesOnBoard(url)).toEqual(["Samuel"]);
  });

  test("an id that begins with a dash is not taken for a flag", async () => {
    const { env, services } = await runningSite();
    const id = "-hAbCdEfGhIjKlMn";
    await services.profiles.change([id], ([profile]) => [{ ...profile, name: "Dash" }]);
    expect((await run(["remove-player", id], env)).stdout).toContain("Removed Dash");
  });
});

test("a running server's backup restores elsewhere, but not over it, twice, or when damaged", async () => {
  const { url, env } = await runningSite();
  await winAs(url, "Ann");
  const [file, target] = [join(tempFolder(), "hall.jsonl.gz"), { DATA_DIR: join(tempFolder(), "new") }];
  const refused = (why: string) => ({ code: 1, stdout: "", stderr: expect.stringMatching(`^.*${why}.*\n$`) });
  expect((await run(["backup", file], env)).stdout).toContain("Backed up 1 room, 1 player and 1 replay");
  expect(await run(["backup", file], env)).toEqual(refused("already exists"));
  expect(await run(["restore", file], env)).toEqual(refused("another Numberhall server is using it"));

  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -9));
  expect(await run(["restore", `${file}.cut`], target)).toEqual(refused("is damaged"));
  expect((await run(["restore", "--check", file], target)).stdout).toContain("The backup is sound");
  expect(existsSync(target.DATA_DIR)).toBe(false);

  expect((await run(["restore", file], target)).stdout).toContain("Restored 1 room, 1 player and 1 replay");
  expect(await run(["restore", file], target)).toEqual(refused("it is not empty"));
  expect(await namesOnBoard((await startSite(target)).url)).toEqual(["Ann"]);
});

test("the command line moderates beside a running server", async () => {
  const { url, env } = await runningSite();
  const printed = async (...args: string[]) => (await run(args, env)).stdout;
  const { id } = await winAs(url, "Spammer");
  await ok(player(url).request("player:report", { playerId: id }));
  expect(await printed("reports")).toMatch(/Spammer +1/);
  await printed("hide-player", "spammer");
  expect([await namesOnBoard(url), await printed("reports")]).toEqual([
    [],
    expect.stringMatching(/^No name.*Spammer/s),
  ]);

  expect(await printed("words", "block", "Casino", "buy gold")).toContain("Blocked: buy gold, casino");
  expect(await refusal(player(url).request("room:create", { game: "guess", name: "Casino" }))).toBe(
    "invalid_name",
  );

  const { code } = await party(url, ["Ana"]);
  expect(await printed("rooms")).toMatch(new RegExp(`${code} +guess +Ana +1`));
  await printed("close-room", code);
  expect(await refusal(player(url).request("room:peek", { code }))).toBe("room_not_found");
});
