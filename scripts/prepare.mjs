// npm runs this before it packs, and when it installs from git: both need the built package.
import { build } from "./workspace/bundles.mjs";
import { install } from "./workspace/install.mjs";
import { giveUp } from "./workspace/processes.mjs";

const { npm_config_user_agent: agent = "", npm_command: command = "" } = process.env;

// pnpm also runs it inside its own install, which would then start itself again.
if (!agent.startsWith("pnpm") || ["pack", "publish"].includes(command)) {
  // The nested install must not follow the outer one's --global, --prefix or --dry-run.
  for (const name of Object.keys(process.env))
    if (/^npm_config_(global|prefix|location|dry_run)$/i.test(name)) delete process.env[name];
  await install().catch(giveUp);
  await build({ declarations: true }).catch(giveUp);
}
