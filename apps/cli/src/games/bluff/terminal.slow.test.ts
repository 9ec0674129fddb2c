import { ok, player, startSite } from "@numberhall/server/testing/site.ts";
import { expect, test } from "vitest";
import { start } from "../../testing/command.ts";

test("Bluff is played offline against the computer, which is told a lie", async () => {
  const game = start(["play", "--name", "Ann"]);
  game.type("bluff", "hard", 1);
  await game.next(/3\. Hard: poker-faced[^]*You keep a secret/);
  const [, guess] = await game.next(/They guessed (\d+), which is too high for 1\. Truth or lie/);
  game.type("lie");
  await game.next(new RegExp(`1\\. Robo \\w+ guessed ${guess}: Too low!`));
  expect(await game.kill("SIGINT")).toBe(0);
});

test("it keeps a secret at Bluff, lies once, and is caught", async () => {
  const { url } = await startSite();
  const host = player(url);
  const { room } = await ok(host.request("room:create", { name: "Hana", game: "bluff" }));
  const { code } = room;
  const game = start(["play", `${url}/r/${code}`, "--name", "Kim"]);
  const { players } = await host.until(({ playerCount }) => playerCount === 2);
  await ok(
    host.request("room:configure", { code, settings: { keeper: players[1].id, countdownSeconds: 0 } }),
  );
  await ok(host.request("round:start", { code }));
  await game.next(/Your secret, from 1 to 100: /);
  game.type(63);
  await host.until(({ round }) => round.stage === "guessing");
  await ok(host.move(50));
  await game.next(/They guessed 50, which is too low for 63/);
  game.type("lie");
  await host.until(({ round }) => round.guesses[0].feedback === "high");
  await ok(host.request("round:act", { code, round: 1, action: "call", attempt: 1 }));
  await ok(host.move(63));
  await game.next(/Answer 1, about 50, was the lie\.\nHana called answer 1: right!\nHana: \+6/);
});

test("at Bluff a guess that is typed ahead waits for its turn", async () => {
  const { url } = await startSite();
  const host = player(url);
  const settings = { keeper: "host", countdownSeconds: 0 };
  const { code } = (await ok(host.request("room:create", { name: "Hana", game: "bluff", settings }))).room;
  const game = start(["play", `${url}/r/${code}`, "--name", "Kim"]);
  game.type(50, 63);
  await host.until(({ playerCount }) => playerCount === 2);
  await ok(host.request("round:start", { code }));
  await ok(host.request("round:act", { code, round: 1, action: "hide", value: 63 }));
  await game.next(/Guess 1\/12: 50\n(?:Waiting|Guess)/);
  await ok(host.request("round:act", { code, round: 1, action: "answer", attempt: 1, lie: false }));
  expect(game.output()).not.toContain("Guess 1/12: 63");
  await game.next(/2\. Kim guessed 63: Correct!/);
});
