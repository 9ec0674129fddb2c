// The command as a process, bundled afresh from the source, with none of this machine's own settings.

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { SETTINGS } from "@numberhall/server";
import { launch, tempFolder } from "@numberhall/server/testing/processes.ts";
import { buildSync } from "esbuild";
import { onTestFinished } from "vitest";
import { PROGRAM_BUNDLING } from "../../../../scripts/workspace/bundles.mjs";
import { ROOT } from "../../../../scripts/workspace/root.mjs";

const folder = tempFolder();
symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
const entryPoints = [{ in: "apps/cli/src/main.ts", out: "cli" }];
buildSync({ ...PROGRAM_BUNDLING, entryPoints, outdir: folder, outExtension: { ".js": ".mjs" } });

const UNSET = Object.fromEntries(Object.values(SETTINGS).map(({ variable }) => [variable, ""]));

export type Env = Record<string, string | undefined>;

function watch(program: string, args: string[], env: Env) {
  const running = launch(program, args, {
    ...UNSET,
    HOST: "127.0.0.1",
    PORT: "0",
    DATA_DIR: tempFolder(),
    ...env,
  });
  onTestFinished(async () => void (await running.kill()));
  const streams = { stdout: "", stderr: "" };
  running.child.stdout.on("data", (chunk) => (streams.stdout += chunk));
  running.child.stderr.on("data", (chunk) => (streams.stderr += chunk));
  let readTo = 0;
  return {
    ...running,
    streams,
    type: (...lines: (string | number)[]) =>
      void running.child.stdin.write(lines.map((line) => `${line}\n`).join("")),
    /** Waits for a match in what has been printed since the last one. */
    async next(pattern: RegExp) {
      const [whole, ...groups] = await running.printed(new RegExp(`^[^]{${readTo}}[^]*?(${pattern.source})`));
      readTo = whole.length;
      return groups;
    },
  };
}

export function start(args: string[], env: Env = {}) {
  return watch(process.execPath, [join(folder, "cli.mjs"), ...args], env);
}

/** The same on a pseudo-terminal, which Node lacks and `script` has. BSD's takes its command differently. */
export function startAtTerminal(args: string[], env: Env = {}) {
  const words = [process.execPath, join(folder, "cli.mjs"), ...args];
  const line = `exec ${words.map((word) => `'${word}'`).join(" ")}`;
  const wrapped = process.platform === "linux" ? ["-qec", line, "/dev/null"] : ["-q", "/dev/null", ...words];
  return watch("script", wrapped, { TERM: "xterm", SHELL: "/bin/sh", ...env });
}

export async function run(args: string[], env: Env = {}, input = "") {
  const running = start(args, env);
  running.child.stdin.on("error", () => undefined).end(input);
  return { code: await running.exited, ...running.streams };
}

export async function startServing(args: string[], env: Env = {}) {
  const running = start(args, env);
  const [, url] = await running.printed(/On this computer: (\S+)\s/);
  return { ...running, url };
}

/** Plays the race that has just been announced by halving, and returns the attempts that it took. */
export async function bisect(game: ReturnType<typeof start>) {
  let [low, high] = (await game.next(/number from (-?\d+) to (-?\d+)/)).slice(1).map(Number);
  for (let attempt = 1; ; attempt++) {
    await game.next(new RegExp(`Attempt ${attempt}/\\d+: `));
    const guess = Math.floor((low + high) / 2);
    game.type(guess);
    const [feedback] = await game.next(/Too low!|Too high!|Correct!/);
    if (feedback === "Correct!") return { attempts: attempt, secret: guess };
    [low, high] = feedback === "Too low!" ? [guess + 1, high] : [low, guess - 1];
  }
}
