import { t } from "@numberhall/messages";
import { serve } from "@numberhall/server";
import type { Command } from "commander";
import { UserError } from "../user-error.ts";
import { ALL_SETTINGS, takeSettings } from "./settings.ts";

export function addServeCommand(program: Command): void {
  const command = program.command("serve").description(t("terminal.serve.help")).allowExcessArguments();
  const config = takeSettings(command, ALL_SETTINGS);
  command.action(async () => {
    const [stray] = command.args;
    if (stray !== undefined) throw new UserError(t("terminal.serve.strayArgument", { stray }));
    await serve(config());
  });
}
