// npm runs this before it packs, and when it installs from git: both need the built package.
import { run } from "./workspace/processes.mjs";

const { npm_config_user_agent: agent = "", npm_command: command = "" } = process.env;

// pnpm also runs it inside its own install, which would then start itself again.
if (!agent.startsWith("pnpm") || ["pack", "publish"].includes(command)) {
  // The nested install must not follow the outer one's flags.
  for (const name of Object.keys(process.env))
    if (/^npm_config_(global|prefix|location|dry_run|json)$/i.test(name)) delete process.env[name];
  const build = { program: process.execPath, args: ["scripts/build.mjs", "--if-needed"] };
  // All to standard error, because scripts read the package's name from standard output.
  if (!(await run(build, { stdio: ["ignore", 2, 2] }))) process.exitCode = 1;
}
