// The package as users get it: packed here or built from a copy of the source, and installed outside the checkout.

import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launch, tempFolder } from "../apps/server/src/testing/processes.ts";
import { ok, party } from "../apps/server/src/testing/site.ts";
import { ROOT } from "./workspace/root.mjs";

const INSTALL_MS = 600_000;
const NOT_SOURCE = new Set(["node_modules", "dist", ".git", ".env", "test-results"]);
/** Without what `npm test` tells its own scripts about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_PATH|NODE_ENV)/.test(name),
  ),
);

async function run(folder: string, program: string, ...args: string[]) {
  return promisify(execFile)(program, args, { cwd: folder, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

const source = tempFolder();
beforeAll(async () => {
  cpSync(ROOT, source, { recursive: true, filter: (path) => !NOT_SOURCE.has(basename(path)) });
  const author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]])
    await run(source, "git", ...args);
});

async function install(specifier: string) {
  const project = tempFolder();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", specifier);
  return project;
}

function launchIn(folder: string, ...words: string[]) {
  const settings = {
    HOST: "127.0.0.1",
    PORT: "0",
    DATA_DIR: tempFolder(),
    REDIS_URL: "",
    PUBLIC_URL: "",
    WEB_DIR: "",
  };
  const running = launch("sh", ["-c", 'cd "$0" && exec "$@"', folder, ...words], {
    ...settings,
    NODE_PATH: "",
  });
  onTestFinished(async () => void (await running.kill()));
  return running;
}

async function serveFrom(project: string) {
  const server = launchIn(tempFolder(), join(project, "node_modules/.bin/numberhall"));
  return (await server.printed(/On this computer: (\S+)\s/))[1];
}

async function startExample(project: string, name: string, url: string, code: string) {
  cpSync(join(project, "node_modules/numberhall/examples", name), join(project, name));
  const bot = launchIn(project, process.execPath, name, url, code);
  await bot.printed(/Joined/);
  return bot;
}

async function servesAndPlays(project: string) {
  const url = await serveFrom(project);
  const [, script] = /<script[^>]* src="\.\/([^"]+)"/.exec(await (await fetch(url)).text())!;
  expect((await fetch(`${url}/${script}`)).headers.get("content-type")).toContain("javascript");

  const { code, players, start } = await party(url, ["Host"], { as: "spectator" });
  const bot = await startExample(project, "bisect.mjs", url, code);
  for (const number of [1, 2]) {
    await start();
    const { round } = await players[0].until(
      (room) => room.phase === "results" && room.round?.number === number,
    );
    expect(round).toMatchObject({ standings: [{ status: "won" }] });
    await bot.printed(new RegExp(`^${(round as any).secret} is correct`, "m"));
  }
}

describe("from npm pack", () => {
  let project: string;
  beforeAll(async () => {
    const folder = tempFolder();
    const { stdout } = await run(ROOT, "npm", "pack", "--json", "--pack-destination", folder);
    project = await install(join(folder, JSON.parse(stdout)[0].filename));
  }, INSTALL_MS);

  test("the command serves from an empty folder, and the bisecting example wins", () =>
    servesAndPlays(project));

  test("the Sum-15 example holds the unbeatable computer to a draw", async () => {
    const url = await serveFrom(project);
    const { code, players, start } = await party(url, ["Host"], { game: "sum15", as: "spectator" });
    await startExample(project, "sum15.mjs", url, code);
    await ok(players[0].request("room:add-bot", { code }));
    await start();
    const { round } = await players[0].until(({ phase }) => phase === "results");
    expect(round).toMatchObject({ outcome: { how: "draw" } });
  });

  test("it carries the licence of every package in its bundles", () => {
    const read = (file: string) => readFileSync(join(project, "node_modules/numberhall/dist", file), "utf8");
    // esbuild heads each module with its path, which is a second account of what was bundled.
    const code = ["cli.js", "client.js", "rules.js"].map(read).join("\n");
    const paths = code.matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm);
    const bundled = new Set(Array.from(paths, ([, name]) => name));
    expect([...bundled]).toEqual(expect.arrayContaining(["express", "socket.io", "@redis/client"]));
    const notices = read("licenses.txt");
    expect([...bundled].filter((name) => !notices.includes(`\n${name} `))).toEqual([]);
    expect(notices).toContain(
      readFileSync(join(ROOT, "apps/server/node_modules/express/LICENSE"), "utf8").trim(),
    );
  });

  test("the page's licences are served with it, the typeface's included", async () => {
    const response = await fetch(`${await serveFrom(project)}/licenses.txt`);
    expect(response.headers.get("content-type")).toContain("text/plain");
    const notices = await response.text();
    for (const name of ["svelte", "socket.io-client", "vite", "@fontsource-variable/fredoka"])
      expect(notices).toContain(`\n${name} `);
    expect(notices).toMatch(/The Fredoka Project Authors[^]*SIL OPEN FONT LICENSE/);
  });

  test("its declarations check a project that has nothing else, and catch its mistakes", async () => {
    const lines = [
      'import { connect, type Room } from "numberhall/client";',
      'import { choosePick } from "numberhall/rules";',
      'const client = connect("http://localhost:3000", { socket: { timeout: 1 } });',
      'const answer = await client.request("room:create", { name: "Bot", game: "sum15" });',
      "export const room: Room | string = answer.ok ? answer.room : answer.error.code;",
      ...[
        'void client.request("room:create", { name: "Bot", game: "chess" });',
        'connect("", { socket: { timeout: "soon" } });',
        'choosePick("four", [], "perfect", () => 0);',
        "client.room?.round?.nothing;",
      ].flatMap((mistake) => ["// @ts-expect-error", mistake]),
    ];
    writeFileSync(join(project, "bot.ts"), lines.join("\n"));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
    expect(await run(project, process.execPath, tsc, ...flags, "bot.ts")).toMatchObject({ stdout: "" });
  }, 120_000);
});

test(
  "installed from git, the command serves and a round is played",
  async () => servesAndPlays(await install(`git+${pathToFileURL(source).href}`)),
  INSTALL_MS,
);
