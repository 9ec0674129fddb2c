import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Conversation } from "./conversation.ts";
import { extensible } from "./samples.ts";

export async function seats(talk: Conversation) {
  await talk.open();
  const known = await talk.connect("Known", "t".repeat(43));
  await known.hears("welcome");
  talk.note("a token keeps its player id", [[...known.id], known.token === "t".repeat(43)]);
  await (await talk.connect("Mistyped", "no token")).hears("welcome");

  const [ana, ben, cy] = await talk.party(["Ana", "Ben", "Cy"]);
  const { code } = ana.room;
  const [dee, eve] = [await talk.connect("Dee"), await talk.connect("Eve")];
  await dee.ask("room:peek", { code: `https://example.org/r/${code}` });
  talk.note("a code as typed", await dee.send("room:peek", { code: [...code.toLowerCase()].join("-") }));
  await dee.ask("room:sync", { code });
  await dee.ask("room:join", { code, name: "  Ben ", as: "spectator" });
  await dee.act("room:join", { name: "Ignored", as: "player", bot: true });
  await ana.sees();
  await ana.hears("room:update");
  await ben.act("room:sync");
  for (const request of ["room:configure", "room:lobby", "room:add-bot", "round:start"])
    await ben.act(request);
  await ben.act("room:export", { format: "csv" });
  await ben.act("room:rename", { playerId: cy.id, name: "Cyrus" });
  await ben.act("room:rename", { playerId: ben.id, name: "Benny" });
  await ana.act("room:rename", { playerId: cy.id, name: "Cyrus" });
  await cy.hears("room:you");
  await cy.act("room:rename", { playerId: cy.id, name: "Cy" });
  for (const request of ["room:rename", "room:remove", "room:host"])
    await ana.act(request, { playerId: "nobody", name: "X" });
  await ana.act("room:remove", { playerId: ana.id });

  const reaction = { code, emoji: "🎉" };
  talk.note("two reactions", await Promise.all([1, 2].map(() => ben.send("room:react", reaction))));
  await ana.act("room:react", { emoji: "🤔" });
  await ana.act("room:configure", { options: { reactions: false, locked: true } });
  await cy.act("room:react", { emoji: "👏" });
  await eve.ask("room:join", { code, name: "Eve" });
  await cy.sees();

  await ana.act("room:remove", { playerId: dee.id });
  await dee.hears("room:closed");
  await dee.act("room:join", { name: "Dee" });
  await cy.act("room:unwatch");
  await ana.until(({ players }) => !players[2].connected);
  await ana.act("room:host", { playerId: cy.id });
  await cy.act("room:sync");
  await (await talk.connect("Cy", cy.token)).ask("room:leave", { code });
  await cy.hears("room:closed");

  for (let time = 1; time <= 2; time++) await ana.act("room:add-bot", { level: "easy", requestId: "once" });
  await ana.act("round:move", { value: 1, requestId: "once" });
  await ana.act("room:host", { playerId: ana.room.players[2].id });
  await ana.act("room:host", { playerId: ben.id });
  await ben.act("room:configure", { game: "sum15", settings: { rule: "any" } });
  await ben.act("room:leave");
  await ana.sees();
  await ana.act("room:configure", { options: { names: "generated" } }, ["name", "hostName"]);
  talk.note("a generated name", /^[A-Z][a-z]+ [A-Z][a-z]+$/.test(ana.room.you.name));
  await eve.ask("room:peek", { code });
  for (let bots = 1; bots < 20; bots++) await ana.send("room:add-bot", { code });
  await ana.act("room:add-bot");

  const creation = { name: "Eve", game: "sum15", requestId: "create" };
  const [first, again] = [await eve.ask("room:create", creation), await eve.ask("room:create", creation)];
  talk.note("a repeated creation gives the same room", first.room.code === again.room.code);
}

export async function strangers(talk: Conversation) {
  await talk.open();
  let code = "";
  for (const name of ["Ana", "Ben"]) {
    const member = await talk.connect(name);
    ({ code } = await member.ask("room:find", { game: "guess" }));
    await member.ask("room:join", { code, name, ifWaiting: true });
  }
  await (await talk.connect("Cy")).ask("room:join", { code, name: "Cy", ifWaiting: true });
}

/** Past 100 players a view lists the leaders and the caller, whose rows are not part of the shared patch. */
export async function crowd(talk: Conversation) {
  await talk.open();
  const settings = { difficulty: "custom", min: 1, max: 3, allowed: "even" };
  const members = await talk.party(["Ana"], { settings });
  const { code } = members[0].room;
  for (let number = 1; number <= 102; number++) {
    const member = await talk.connect(`P${number}`);
    await member.send("room:join", { code, name: `Player ${number} of the crowd` });
    if (number > 100) members.push(member);
    else await member.send("room:unwatch", { code });
  }
  await members[0].send("round:start", { code });
  await members[2].until(({ phase }) => phase === "playing");
  await members[2].act("round:move", { value: 2 });
  for (const member of members.slice(1)) await member.sees();
}

const BAD_SETTINGS = {
  guess: [
    ...["difficulty", "min", "max", "maxAttempts", "hints", "allowed", "board", "secrets", "win"],
    ...["roundSeconds", "lastCallSeconds", "countdownSeconds", "colour"],
  ],
  sum15: ["rule", "turnSeconds", "countdownSeconds", "colour"],
};
const OPTIONS = "locked lateJoin listed names reactions rounds mixed advance pairing practice colour";
const BOARD_OPTIONS = "board sort order difficulty level period around limit offset";

export async function mistakes(talk: Conversation) {
  await talk.open();
  // Each mistake has a connection of its own, so that none waits for the limit on requests.
  const ask = async (request: string, payload?: unknown) => (await talk.connect("Ana")).ask(request, payload);
  const create = (fields: object) => ask("room:create", { name: "Ana", game: "guess", ...fields });
  await ask("room:dance", {});
  for (const payload of [undefined, "text", [], { code: 5 }]) await ask("room:sync", payload);
  for (const code of ["", "12345", "BCD", "BCDFGHJKL", "BCDFGHJK"]) await ask("room:peek", { code });
  const family = "👨‍👩‍👧‍👦";
  for (const name of [7, " ", "x".repeat(25), family.repeat(9), "fuck", "x".repeat(5000)])
    await create({ name });
  for (const key of ["game", "as", "bot", "settings", "options"]) await create({ [key]: "?" });
  await create({ requestId: "r".repeat(65) });
  for (const key of OPTIONS.split(" ")) await create({ options: { [key]: "?" } });
  for (const rounds of [0, 1.5]) await create({ options: { rounds } });
  for (const [game, keys] of Object.entries(BAD_SETTINGS))
    for (const key of keys) await create({ game, settings: { [key]: "?" } });
  await create({ settings: { min: 3 } });
  await create({ settings: { difficulty: "custom", min: 5, max: 5 } });
  await create({ settings: { secrets: "own", board: "open" } });
  for (const key of BOARD_OPTIONS.split(" ")) await ask("board:watch", { [key]: "?" });
  const code = "BCDFGHJK";
  await ask("room:join", { code, name: "Ana" });
  await ask("room:react", { code, emoji: "?" });
  await ask("room:add-bot", { code, level: "?" });
  await ask("room:export", { code, format: "?" });
  await ask("room:remove", { code, playerId: "?" });
  await ask("round:move", { code, round: -1, value: 1 });
  await ask("round:move", { code, round: 1, value: null });
  await ask("player:rename", { name: "" });
  await ask("replay:get", { id: "none" });
}

export async function limits(talk: Conversation) {
  const turnedAway = (label: string) =>
    talk.connect("Late").then(
      () => talk.note(label, "let in"),
      ({ message, data }) => talk.note(label, { message, data }),
    );
  const creation = { name: "Ana", game: "guess" };
  await talk.open({
    ADDRESS_ROOMS_PER_MINUTE: "1",
    ADDRESS_UNKNOWN_CODES_PER_MINUTE: "1",
    MAX_CONNECTIONS: "1",
  });
  const [ana] = await talk.party(["Ana"]);
  await ana.ask("room:create", creation);
  for (let time = 1; time <= 2; time++) await ana.ask("room:peek", { code: "BCDFGHJK" });
  await turnedAway("a full server");
  const burst = Array.from({ length: 200 }, () => ana.socket.emitWithAck("board:unwatch", {}));
  talk.note(
    "too many requests",
    (await Promise.all(burst)).find(({ ok }) => !ok),
  );

  await talk.open({ ADDRESS_CONNECTIONS: "1" });
  const [ben] = await talk.party(["Ben"]);
  await turnedAway("a full network");
  const returning = await talk.connect("Ben", ben.token);
  await returning.ask("player:history", {});
  await returning.ask("room:sync", { code: ben.room.code });
  await returning.ask("player:history", {});
}

export async function routes(talk: Conversation) {
  const page = mkdtempSync(join(tmpdir(), "numberhall-page-"));
  onTestFinished(() => rmSync(page, { recursive: true }));
  writeFileSync(join(page, "index.html"), '<!doctype html><head><base href="/" /></head>');
  await talk.open({ WEB_DIR: page, PUBLIC_URL: "https://example.org/games" });
  const paths = `/ /r/BCDFG /screen/BCDFG /leaderboard /me /replay/x /how-to-play /how-to-play/sum15
    /healthz /readyz /games/readyz /nothing /api/nothing /api/addresses /api/players/nobody /api/players/%E0
    /api/replays/none /api/leaderboard /api/leaderboard?sort=&limit=5 /api/leaderboard?format=csv
    /api/leaderboard?format=xml /api/leaderboard?limit=0 /api/leaderboard?sort=name`;
  for (const path of paths.split(/\s+/)) await talk.get(path);

  const { openapi, paths: described } = await (await fetch(`${talk.url}/api/openapi.json`)).json();
  const outline = Object.entries<any>(described).map(([path, { get }]) => [
    path,
    get && {
      parameters: Object.fromEntries((get.parameters ?? []).map((each: any) => [each.name, each.in])),
      responses: Object.fromEntries(Object.keys(get.responses).map((status) => [status, true])),
    },
  ]);
  talk.note("GET /api/openapi.json", [extensible(openapi.split(".", 2)), Object.fromEntries(outline)]);
}
