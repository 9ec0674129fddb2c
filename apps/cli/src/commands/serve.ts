import type { Command } from "commander";
import { Mistake } from "../mistake.ts";
import { ALL_SETTINGS, takeSettings } from "./settings.ts";

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("Serve the page, the HTTP API and Socket.IO on one port")
    .allowExcessArguments();
  const config = takeSettings(command, ALL_SETTINGS);
  command.action(async () => {
    const [stray] = command.args;
    if (stray !== undefined)
      throw new Mistake(`Unexpected "${stray}". A command comes before its flags: see numberhall --help.`);
    const { serve } = await import("@numberhall/server/operations/serve.ts");
    await serve(config());
  });
}
