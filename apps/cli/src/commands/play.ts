import { parseName, parseRoomCode, type Decision } from "@numberhall/rules";
import type { Command } from "commander";
import { openConnection } from "../connection/open.ts";
import { PlayerFile } from "../connection/player-file.ts";
import { Mistake } from "../mistake.ts";
import { runMenu } from "../play/menu.ts";
import { Seat } from "../play/seat.ts";
import { Dialogue, InputEnded } from "../terminal/dialogue.ts";
import { siteOf, STORE_SETTINGS, takeSettings } from "./settings.ts";

function valueOf(read: Decision<string>): string {
  if (!read.ok) throw new Mistake(read.error.message);
  return read.value;
}

export function addPlayCommand(program: Command): void {
  const command = program
    .command("play")
    .description("Play in this terminal, alone or on a server")
    .argument("[room]", "An invite link, or with --url a room's code, to join at once")
    .option("--url <address>", "Play on this server, where rooms can be shared with people in browsers")
    .option("--name <name>", "Your name; it is remembered");
  const readConfig = takeSettings(command, STORE_SETTINGS);

  command.action(async (room: string | undefined, flags: { url?: string; name?: string }) => {
    const config = readConfig();
    const address = [room, flags.url].find((text) => text && /\/(r|screen)\/[a-z]+/i.test(text));
    const url = flags.url ?? address;
    if (room !== undefined && url === undefined)
      throw new Mistake("To join a room, give its whole invite link, or the server with --url.");
    const invite = room ?? address;
    const code = invite === undefined ? undefined : valueOf(parseRoomCode(invite));
    const site = url === undefined ? undefined : siteOf(url);
    const name = flags.name === undefined ? undefined : valueOf(parseName(flags.name));
    const file = new PlayerFile(config.dataDir);

    const connection = await openConnection(site, config, file.tokenFor(site));
    const dialogue = new Dialogue(process.stdin, process.stdout);
    process.on("SIGINT", () => dialogue.interrupt()).on("SIGTERM", () => dialogue.interrupt());
    try {
      const seat = new Seat(connection.client, dialogue, file, site);
      await seat.introduce(name);
      await runMenu(seat, code);
    } catch (error) {
      if (!(error instanceof InputEnded)) throw error;
    } finally {
      dialogue.close();
      await connection.close();
    }
    dialogue.say("Goodbye!");
  });
}
