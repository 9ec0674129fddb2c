import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addBackupCommands } from "./commands/backup.ts";
import { addLeaderboardCommand } from "./commands/leaderboard.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addPlayerCommands } from "./commands/players.ts";
import { addServeCommand } from "./commands/serve.ts";
import { Mistake } from "./mistake.ts";

const OWN_FLAGS = ["--help", "-h", "--version"];

export function createProgram(): Command {
  const program = new Command("numberhall")
    .description("Number party games for phones, browsers and terminals. With no command, it serves them.")
    .version(manifest.version, "--version", "Print the version")
    .helpOption("-h, --help", "Show this help")
    .helpCommand("help [command]", "Show a command's help")
    .enablePositionalOptions()
    .configureOutput({ writeErr: () => undefined })
    .exitOverride();
  for (const add of [
    addServeCommand,
    addPlayCommand,
    addLeaderboardCommand,
    addBackupCommands,
    addPlayerCommands,
  ])
    add(program);
  return program;
}

export async function runProgram(args: string[]): Promise<void> {
  // Not commander's default command, which would take a mistyped command for an argument of `serve`.
  const [first = "-"] = args;
  const bare = first.startsWith("-") && !OWN_FLAGS.includes(first);
  try {
    await createProgram().parseAsync(bare ? ["serve", ...args] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    if (error.code === "commander.help")
      throw new Mistake("There is no such command. See numberhall --help.");
    const [cause = "", suggestion] = error.message.replace(/^error: /, "").split("\n");
    const help = bare ? "serve " : error.code === "commander.unknownCommand" ? "" : `${first} `;
    const advice = suggestion?.replace(/^\(|\)$/g, "") ?? `See numberhall ${help}--help.`;
    throw new Mistake(`${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, "")}. ${advice}`);
  }
}
