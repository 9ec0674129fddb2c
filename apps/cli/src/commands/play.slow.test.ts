import { tempFolder } from "@numberhall/server/testing/processes.ts";
import { ok, party, player, solve, startSite } from "@numberhall/server/testing/site.ts";
import { namesOnBoard, winAs } from "@numberhall/server/testing/wins.ts";
import { describe, expect, test } from "vitest";
import { bisect, run, start, startAtTerminal } from "../testing/command.ts";

describe("alone", () => {
  test("the menu keeps the numbers that scripts choose by", async () => {
    const { stdout } = await run(["play"], {}, "q\n");
    expect(stdout.match(/\d\. .*/g)).toEqual([
      "1. Guess the number",
      "2. Sum-15 against the computer",
      "3. View the leaderboard",
      "4. Sort the leaderboard",
      "5. Exit",
      "6. Bluff against the computer",
      "7. Play Estimate",
      "8. Play Target",
      "9. Play Clues",
    ]);
  });

  test("a win is announced, offers another round, and is on the board of a later run", async () => {
    const env = { DATA_DIR: tempFolder() };
    const game = start(["play", "--name", "Ann"], env);
    game.type(1, 2);
    const { secret, attempts } = await bisect(game);
    await game.next(new RegExp(`Congratulations! You found ${secret} in ${attempts} attempts?\\.`));
    await game.next(/Play again\? \(y\/n\): /);
    game.type("y");
    const again = await bisect(game);
    game.child.stdin.end();
    expect(await game.exited).toBe(0);

    const { stdout } = await run(["play"], env, "3\n5\n");
    expect(stdout).toMatch(new RegExp(`1 +Ann \\(you\\) +Medium +${Math.min(attempts, again.attempts)} `));
    expect((await run(["players"], env)).stdout).toMatch(/Ann +2 +2\n$/);
  });

  test("lines piped all at once each reach their question, and a refused guess costs no attempt", async () => {
    const lines = [
      "\ufeff10",
      "",
      "1",
      "5",
      "7",
      "3",
      "2",
      "1",
      "1,000,000,000",
      "2",
      "x",
      "0",
      "1",
      "1",
      "2",
      "n",
      "5",
    ];
    const { code, stdout } = await run(["play"], {}, lines.join("\r\n"));
    expect(code).toBe(0);
    expect(stdout.match(/^Invalid option$/gm)).toHaveLength(2);
    expect(stdout).toContain("The lowest number (min) must be below the highest (max).");
    expect(stdout).toContain("Attempt 1/2: x\nInvalid input. Please enter a whole number.\nAttempt 1/2: 0\n");
    expect(stdout).toContain("Attempt 1/2: 1\nToo low!\nAttempt 2/2: 1\n");
    expect(stdout).toMatch(
      /2\/2: 2\nToo low!\nYour attempts are used up\.\nThe number was [\d,]+\.\nAccuracy: 0%[^?]+\nPlay again/,
    );
    expect(stdout).toMatch(/Choose 1-9: 5\nGoodbye!\n$/);
  });

  test("a script that is faster than the request limit loses no line", async () => {
    const { stdout } = await run(["play"], {}, `1\n1\n${"x\n".repeat(80)}`);
    expect(stdout.match(/Invalid input/g)).toHaveLength(80);
  });

  test("Sum-15 is played to its end, and the computer opens the rematch", async () => {
    const game = start(["play"]);
    game.type(2, 3, 1);
    for (;;) {
      const [, free] = await game.next(/Pick from (\d)[ \d]*: |Play again/);
      game.type(free ?? "y");
      if (!free) break;
    }
    expect(game.output()).toMatch(/ wins: \d \+ \d \+ \d = 15\.|It is a draw\./);
    await game.next(/picks \d\.\n.*\nPick from( \d){8}: /);
    expect(await game.kill("SIGINT")).toBe(0);
    expect(game.streams).toEqual({ stdout: expect.stringMatching(/Goodbye!\n$/), stderr: "" });
  });

  test("Sum-15's fractions are shown and typed as fractions", async () => {
    const game = start(["play"]);
    game.type(2, 3, "fractions", "2/6");
    await game.next(/add up to 1\.\n[^]*Pick from 0 1\/12 1\/6 1\/4 1\/3 5\/12 1\/2 7\/12 2\/3: /);
    await game.next(/picks \d+\/\d+\.\n.*You: 1\/3 /);
    await game.kill("SIGINT");
  });

  test("the board sorts by difficulty and by attempts, either way", async () => {
    const { url, config } = await startSite();
    for (const difficulty of ["medium", "hard", "easy"]) await winAs(url, `On ${difficulty}`, difficulty);
    const { stdout } = await run(["play"], { DATA_DIR: config.dataDir }, "4\n1\n4\n2\n4\n3\n4\n4\n");
    const rows = [...stdout.matchAll(/On (\w+) +\w+ +(\d)/g)];
    expect(rows.slice(0, 6).map((row) => row[1])).toEqual([
      "easy",
      "medium",
      "hard",
      "hard",
      "medium",
      "easy",
    ]);
    const attempts = rows.map((row) => row[2]);
    const rising = attempts.slice(0, 3).sort();
    expect(attempts.slice(6)).toEqual([...rising, ...rising.toReversed()]);
  });

  test("a server on the same store pushes a terminal's win to its watchers", async () => {
    const { url, config } = await startSite();
    const watcher = player(url);
    let names: string[] = [];
    watcher.on("board", ({ rows }) => (names = rows.map((row) => row.name)));
    await watcher.watchBoard({});
    const game = start(["play", "--name", "Ann"], { DATA_DIR: config.dataDir });
    game.type(1, 1);
    await bisect(game);
    await expect.poll(() => names, { timeout: 10_000 }).toEqual(["Ann"]);
  });

  test("at a terminal it asks for a name until one will do, and Ctrl-C ends it in mid-round", async () => {
    const game = startAtTerminal(["play"]);
    await game.next(/Your name/);
    game.type("x".repeat(25));
    await game.next(/at most 24 characters[^]*Your name/);
    game.type("Ann", 1, 1);
    await game.next(/Attempt 1\/5: /);
    game.child.stdin.write("\x03");
    await game.next(/Goodbye!/);
    expect(await game.exited).toBe(0);
  });
});

describe("on a server", () => {
  test("it joins by invite link, races, and hears what its rival does", async () => {
    const { url } = await startSite();
    const room = await party(url, ["Hana"], { settings: { secrets: "own" } });
    const game = start(["play", `${url}/r/${room.code}`, "--name", "Ann"]);
    await game.next(/with Hana and Ann\.\nWaiting for Hana/);
    await room.start();
    const { attempt } = await solve(room.players[0]);
    await game.printed(new RegExp(`Hana found it in ${attempt} attempt`));
    await bisect(game);
    await game.next(/Place +Name +Attempts +Time\n +1 +Hana .*\n +2 +Ann /);
    game.child.stdin.end();
    expect(await game.exited).toBe(0);
    await room.players[0].until(({ playerCount }) => playerCount === 1);
    expect(await namesOnBoard(url)).toEqual(["Ann", "Hana"]);
  });

  test("a person backs a rival once they are done, and as host skips, pauses and says that they are ready", async () => {
    const { url } = await startSite();
    const { code, players, start: begin } = await party(url, ["Hana"], { settings: { secrets: "own" } });
    const [hana] = players;
    const game = startAtTerminal(["play", `${url}/r/${code}`, "--name", "Ann"]);
    await game.next(/Waiting for Hana/);
    await begin();
    await bisect(game);
    await game.next(/Who wins next\? 1 Hana, 2 nobody: /);
    game.type(1);
    await hana.until(({ backing }) => backing?.backers.length);
    await solve(hana);
    await game.next(/You called it!/);

    await ok(hana.request("room:configure", { code, options: { party: true } }));
    await ok(hana.request("room:host", { code, playerId: hana.room.players[1].id }));
    await game.next(/Enter starts/);
    game.type("");
    await game.next(/Press Enter when you are ready/);
    game.type("");
    await hana.until(({ introduction }) => introduction?.ready === 1);
    game.type("/pause");
    await game.next(/Ann paused the game/);
    game.type("/skip");
    await hana.until(({ introduction, pause }) => !introduction && !pause);
  });

  test("a player is told their team, and how the teams did", async () => {
    const { url } = await startSite();
    const { code, players, start: begin } = await party(url, ["Hana", "Ivo"], { options: { teams: 2 } });
    const game = start(["play", `${url}/r/${code}`, "--name", "Ann"]);
    await game.next(/You are in Team Fire, with Hana\./);
    await begin();
    await bisect(game);
    await ok(players[0].request("round:end", { code, round: 1 }));
    await game.next(/Teams: Team Fire 5, Team Wave 0\.\s+Team Fire wins the match!/);
  });

  test("among strangers it asks to play again, and waits until the other has too", async () => {
    const { url } = await startSite();
    const rival = player(url);
    const { code } = (await ok(rival.playWithAnyone("guess", "Hana"))).room;
    const game = start(["play", `${url}/r/${code}`, "--name", "Ann"]);
    await rival.until(({ phase }) => phase === "playing");
    await ok(rival.request("round:resign", { code, round: 1 }));
    await bisect(game);
    await game.next(/Play again\? \(y\/n\): /);
    game.type("y");
    await game.next(/Waiting for the others/);
    const { room } = await ok(rival.request("room:again", { code }));
    expect(room.round?.number).toBe(2);
    await game.next(/Attempt 1\/\d+: /);
  });

  test("it hosts Sum-15 for someone who comes by its link", async () => {
    const { url } = await startSite();
    const game = start(["play", "--url", url, "--name", "Ann"]);
    game.type(5, 2, 1, "");
    const [, code] = await game.next(/\/r\/([A-Z]+)\n/);
    await game.next(/Sum-15 needs two players/);
    const rival = player(url);
    await ok(rival.request("room:join", { code, name: "Bob" }));
    await game.next(/Bob joined/);
    game.type("", 2, 4, 9);
    for (const pick of [1, 3, 5]) {
      const { phase } = await rival.until(
        (room) =>
          room.phase === "results" || (room.phase === "playing" && (room.round as any).turn === room.you.id),
      );
      if (phase === "playing") await ok(rival.move(pick));
    }
    await game.next(/Congratulations! You win: 2 \+ 4 \+ 9 = 15\./);
  });

  test("an outage is announced, and Ctrl-C does not wait for it to end", async () => {
    const site = await startSite();
    const game = start(["play", "--url", site.url]);
    game.type(1, 1);
    await game.next(/Attempt 1\/5: /);
    await site.stop();
    await game.next(/Reconnecting…\nAttempt 1\/5: /);
    game.type(5);
    await game.next(/5\n/);
    expect(await game.kill("SIGINT")).toBe(0);
    expect(game.output()).toMatch(/: 5\nGoodbye!\n$/);
  });

  test("someone who is removed is told so, and is back at the menu", async () => {
    const { url } = await startSite();
    const { code, players } = await party(url, ["Hana"]);
    const game = start(["play", "--url", url]);
    game.type(6, code.toLowerCase());
    const room = await players[0].until(({ playerCount }) => playerCount === 2);
    await game.next(/Waiting for Hana/);
    await ok(players[0].request("room:remove", { code, playerId: room.players[1].id }));
    await game.next(/The host removed you from this room\.\n\nMenu/);
  });
});
