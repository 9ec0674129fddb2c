import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setPriority } from "node:os";
import { join } from "node:path";
import { manifestIn, ROOT } from "./root.mjs";

/**
 * @typedef {object} Command
 * @property {string} program
 * @property {string[]} args
 * @property {string} [folder] Relative to the repository.
 * @property {NodeJS.ProcessEnv} [env] Added to this process's own.
 * @property {boolean} [shell]
 * @property {number} [priority] One of `os.constants.priority`.
 */

export const WINDOWS = process.platform === "win32";

/**
 * A package's command, run by Node directly so that no shell or `.cmd` file stands in between.
 * @param {string} name The package, with `:command` if that has another name.
 * @param {string[]} args
 * @param {string} [folder]
 * @returns {Command}
 */
export function tool(name, args, folder = ".") {
  const [packageName = name, command = packageName] = name.split(":");
  const home = join(ROOT, folder, "node_modules", packageName);
  const { bin } = manifestIn(home);
  const script = typeof bin === "string" ? bin : bin?.[command];
  if (!script) throw new Error(`${packageName} has no command named ${command}.`);
  return { program: process.execPath, args: [join(home, script), ...args], folder };
}

/**
 * A command that on Windows is a `.cmd` file, which only a shell can run. No word may need quoting.
 * @param {string} program
 * @param {string[]} args
 * @returns {Command}
 */
export function shim(program, args) {
  return WINDOWS ? { program: [program, ...args].join(" "), args: [], shell: true } : { program, args };
}

/**
 * @param {Command} command
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {import("node:child_process").ChildProcess}
 */
export function launch({ program, args, folder = ".", env, shell, priority }, options) {
  const cwd = join(ROOT, folder);
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    shell,
    stdio: "inherit",
    ...options,
  });
  if (priority && child.pid) setPriority(child.pid, priority);
  return child;
}

/**
 * @param {Command} command
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<boolean>} Whether it ran and succeeded.
 */
export function run(command, options) {
  return new Promise((resolve) => {
    launch(command, options)
      .on("error", () => resolve(false))
      .on("exit", (code) => resolve(code === 0));
  });
}

/**
 * @param {import("node:child_process").ChildProcess} child
 * @param {{ group?: boolean }} [options] `group` is for a child that was launched detached.
 * @returns {Promise<void>}
 */
export async function stop(child, { group = false } = {}) {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  const exited = once(child, "exit");
  // Windows has no signal that a child could pass on to its own children.
  if (WINDOWS) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
  else process.kill(group ? -child.pid : child.pid, "SIGTERM");
  await exited;
}

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Ends the script with the cause and no stack.
 * @param {unknown} error
 * @returns {never}
 */
export function giveUp(error) {
  console.error(messageOf(error));
  process.exit(1);
}
