import { t } from "@numberhall/messages";
import { parseName, parseRoomCode } from "@numberhall/rules";
import type { Config } from "@numberhall/server";
import type { Command } from "commander";
import { openConnection } from "../connection/open.ts";
import { PlayerFile } from "../connection/player-file.ts";
import { dayOf } from "../play/daily-report.ts";
import { playDaily } from "../play/daily.ts";
import { runMenu } from "../play/menu.ts";
import { Session } from "../play/session.ts";
import { Dialogue, InputEnded } from "../terminal/dialogue.ts";
import { accepted, UserError } from "../terminal/errors.ts";
import { addSettingFlags, REDIS_SETTINGS, refuseSettingFlags, siteOf } from "./settings.ts";

interface Flags {
  url?: string;
  name?: string;
}

/** Connects, greets the player, and runs `play` until it or the input ends. */
async function inSession(
  config: Config,
  flags: Flags,
  play: (session: Session) => Promise<void>,
): Promise<void> {
  const site = flags.url === undefined ? undefined : siteOf(flags.url);
  const name = flags.name === undefined ? undefined : accepted(parseName(flags.name));
  const file = new PlayerFile(config.dataDir);

  const connection = await openConnection(site, config, file.tokenFor(site));
  const dialogue = new Dialogue(process.stdin, process.stdout);
  process.on("SIGINT", () => dialogue.interrupt()).on("SIGTERM", () => dialogue.interrupt());
  try {
    const session = new Session(connection.client, dialogue, file, site);
    await session.greet(name);
    await play(session);
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    dialogue.close();
    await connection.close();
  }
  dialogue.say(t("terminal.session.goodbye"));
}

/** Returns what reads the settings, given the address of the server if there is one. */
function addPlayFlags(command: Command): (url: string | undefined) => Config {
  command
    .option("--url <address>", t("terminal.play.urlFlag"))
    .option("--name <name>", t("terminal.play.nameFlag"));
  const config = addSettingFlags(command, { keepsPlayer: true });
  return (url) => {
    if (url !== undefined) refuseSettingFlags(command, t("terminal.usage.because.url"), REDIS_SETTINGS);
    return config();
  };
}

export function addPlayCommands(program: Command): void {
  const play = program
    .command("play")
    .description(t("terminal.play.help"))
    .argument("[room]", t("terminal.play.roomArgument"));
  const playConfig = addPlayFlags(play);
  play.action(async (room: string | undefined, flags: Flags) => {
    const address = [room, flags.url].find((text) => text && /\/(r|screen)\/[a-z]+/i.test(text));
    const url = flags.url ?? address;
    const config = playConfig(url);
    if (room !== undefined && url === undefined) throw new UserError(t("terminal.play.roomNeedsServer"));
    const invite = room ?? address;
    const code = invite === undefined ? undefined : accepted(parseRoomCode(invite));
    await inSession(config, { ...flags, url }, (session) => runMenu(session, code));
  });

  const daily = program
    .command("daily")
    .description(t("terminal.daily.help"))
    .argument("[date]", t("terminal.daily.dateArgument"));
  const dailyConfig = addPlayFlags(daily);
  daily.action((date: string | undefined, flags: Flags) => {
    const day = date === undefined ? undefined : dayOf(date);
    return inSession(dailyConfig(flags.url), flags, (session) => playDaily(session, day));
  });
}
