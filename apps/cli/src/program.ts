import { t } from "@numberhall/messages";
import { serve } from "@numberhall/server";
import { Command, CommanderError } from "commander";
import { addBackupCommands } from "./commands/backup.ts";
import { addLeaderboardCommand } from "./commands/leaderboard.ts";
import { addModerationCommands } from "./commands/moderation.ts";
import { addPlayCommands } from "./commands/play.ts";
import { addSettingFlags, ALL_SETTINGS } from "./commands/settings.ts";
import { addArenaCommand } from "./games/registry.ts";
import { UserError } from "./terminal/errors.ts";
import manifest from "../../../package.json" with { type: "json" };

const OWN_FLAGS = ["--help", "-h", "--version"];

function addServeCommand(program: Command): void {
  const command = program.command("serve").description(t("terminal.serve.help")).allowExcessArguments();
  const config = addSettingFlags(command, { names: ALL_SETTINGS });
  command.action(async () => {
    const [stray] = command.args;
    if (stray !== undefined) throw new UserError(t("terminal.serve.strayArgument", { stray }));
    await serve(config());
  });
}

export function createProgram(): Command {
  const program = new Command("numberhall")
    .description(t("terminal.help.program"))
    .version(manifest.version, "--version", t("terminal.help.version"))
    .helpOption("-h, --help", t("terminal.help.helpFlag"))
    .helpCommand("help [command]", t("terminal.help.helpCommand"))
    .enablePositionalOptions()
    .configureOutput({ writeErr: () => undefined })
    .exitOverride();
  for (const add of [
    addServeCommand,
    addPlayCommands,
    addLeaderboardCommand,
    addBackupCommands,
    addModerationCommands,
    addArenaCommand,
  ])
    add(program);
  return program;
}

/** Commander words its own errors, on two lines if it has a suggestion. This puts one on a single line. */
function usageError({ code, message }: CommanderError, command: string): string {
  if (code === "commander.help") return t("terminal.usage.noSuchCommand");
  const [cause = "", suggestion] = message.replace(/^error: /, "").split("\n");
  const problem = cause.charAt(0).toUpperCase() + cause.slice(1).replace(/\.$/, "");
  if (suggestion !== undefined)
    return t("terminal.usage.withSuggestion", { problem, suggestion: suggestion.replace(/^\(|\)$/g, "") });
  return code === "commander.unknownCommand"
    ? t("terminal.usage.seeHelp", { problem })
    : t("terminal.usage.seeCommandHelp", { problem, command });
}

export async function runProgram(args: string[]): Promise<void> {
  // Commander's default command is not used, because it would take a mistyped command for an argument.
  const [first = "-"] = args;
  const bare = first.startsWith("-") && !OWN_FLAGS.includes(first);
  try {
    await createProgram().parseAsync(bare ? ["serve", ...args] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    throw new UserError(usageError(error, bare ? "serve" : first));
  }
}
