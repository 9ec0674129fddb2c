// Finds, and if need be installs, the programs that the tests run.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run, tool, WINDOWS } from "../workspace/processes.mjs";

/** @typedef {"redis-server" | "caddy" | "nginx"} Server */
/** @typedef {Server | "chromium-headless-shell" | "chromium" | "firefox" | "webkit"} Program */

/**
 * @typedef {object} Installer
 * @property {string} program
 * @property {string[]} install
 * @property {string[]} [update]
 * @property {boolean} root Whether it needs the administrator's rights.
 * @property {Partial<Record<Program, string>>} packages
 */

const USUAL = { "redis-server": "redis", caddy: "caddy", nginx: "nginx" };
const LINUX = { ...USUAL, chromium: "chromium", firefox: "firefox" };

/** @type {Installer[]} */
const INSTALLERS = [
  {
    program: "apt-get",
    update: ["update"],
    install: ["install", "-y", "--no-install-recommends"],
    root: true,
    packages: {
      ...LINUX,
      "redis-server": "redis-server",
      "chromium-headless-shell": "chromium-headless-shell",
      firefox: "firefox-esr",
      webkit: "webkit2gtk-driver xvfb xauth",
    },
  },
  { program: "dnf", install: ["install", "-y"], root: true, packages: LINUX },
  { program: "apk", install: ["add"], root: true, packages: LINUX },
  { program: "pacman", install: ["-S", "--noconfirm"], root: true, packages: LINUX },
  { program: "brew", install: ["install"], root: false, packages: USUAL },
  { program: "choco", install: ["install", "-y"], root: false, packages: USUAL },
];

const QUIET = /** @type {const} */ ({ stdio: "ignore" });

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)).find(existsSync);
}

/**
 * @param {Program} wanted
 * @returns {Promise<string | undefined>} The command to run by hand, if a package manager here has it.
 */
async function installFromSystem(wanted) {
  const installer = INSTALLERS.find(({ program }) => onPath(program));
  const name = installer?.packages[wanted];
  if (!installer || !name) return undefined;
  const { program, install, update, root } = installer;
  const sudo = root && process.getuid?.() !== 0;
  const steps = [...(update ? [update] : []), [...install, ...name.split(" ")]];
  // `sudo -n` never asks for a password, so a test run cannot hang on one.
  if (!sudo || (await run({ program: "sudo", args: ["-n", "true"] }, QUIET))) {
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    for (const args of steps) {
      await run(sudo ? { program: "sudo", args: ["-n", program, ...args], env } : { program, args, env });
    }
  }
  return steps.map((args) => [...(sudo ? ["sudo"] : []), program, ...args].join(" ")).join(" && ");
}

/**
 * @param {Server} name
 * @returns {Promise<void>}
 */
export async function ensureProgram(name) {
  if (onPath(name)) return;
  console.log(`The tests need ${name}, which is missing. Installing it…`);
  const byHand = await installFromSystem(name);
  if (onPath(name)) return;
  const advice = byHand ? `Run: ${byHand}` : `Install it and put it on PATH.`;
  throw new Error(`${name} could not be installed. ${advice}`);
}

/** @returns {Promise<NodeJS.ProcessEnv | undefined>} */
async function findChromium() {
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return { CHROMIUM_PATH: undefined };
  for (const name of ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]) {
    const program = onPath(name);
    // Ubuntu's package can be a stub that only says to install a snap.
    if (program && (await run({ program, args: ["--version"] }, QUIET))) return { CHROMIUM_PATH: program };
  }
  return undefined;
}

/** @returns {Promise<NodeJS.ProcessEnv>} What tells the tests which browser to use. */
export async function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
  const present = chosen ? { CHROMIUM_PATH: chosen } : await findChromium();
  if (present) return present;

  console.log("The tests need Chromium, which is missing. Installing it…");
  // The shell, which only Debian has, takes a quarter less time over the tests.
  for (const program of /** @type {const} */ (["chromium-headless-shell", "chromium"])) {
    await installFromSystem(program);
    const packaged = await findChromium();
    if (packaged) return packaged;
  }
  await run(tool("@playwright/test:playwright", ["install", "chromium"]));
  const downloaded = await findChromium();
  if (downloaded) return downloaded;
  throw new Error("Chromium could not be installed. Run: npx playwright install --with-deps chromium");
}

/**
 * @param {"firefox" | "webkit"} engine
 * @returns {Promise<string | undefined>}
 */
async function findEngine(engine) {
  if (engine === "webkit") return onPath("xvfb-run") && onPath("xauth") && onPath("WebKitWebDriver");
  const program = onPath("firefox-esr") ?? onPath("firefox");
  return program && (await run({ program, args: ["--version"] }, QUIET)) ? program : undefined;
}

/**
 * @param {"firefox" | "webkit"} engine
 * @returns {Promise<string | undefined>} The program that starts it, unless it cannot be installed here.
 */
export async function tryEngine(engine) {
  const present = await findEngine(engine);
  if (present) return present;
  console.log(`The tests can use ${engine}, which is missing. Installing it…`);
  await installFromSystem(engine);
  return findEngine(engine);
}
