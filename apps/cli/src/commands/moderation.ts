import { t } from "@numberhall/messages";
import { WORD_RULINGS, type WordRuling } from "@numberhall/protocol";
import {
  closeRoomByCode,
  liveRooms,
  openExistingStore,
  overview,
  ruleOnPlayer,
  withServices,
  type Services,
} from "@numberhall/server";
import { Argument, type Command } from "commander";
import { accepted, UserError } from "../terminal/errors.ts";
import { say, table } from "../terminal/output.ts";
import { addSettingFlags } from "./settings.ts";

type Run = (work: (services: Services) => Promise<string | string[]>) => Promise<void>;

async function listReports(services: Services, dismissedId?: string): Promise<string | string[]> {
  if (dismissedId !== undefined) {
    if (!(await services.reports.list()).some(({ playerId }) => playerId === dismissedId))
      throw new UserError(t("terminal.reports.unknown", { id: dismissedId }));
    accepted(await ruleOnPlayer(services, dismissedId, "dismiss"));
  }
  const { reports, hidden } = await overview(services);
  const reported = table(
    [
      t("terminal.players.column.id"),
      t("terminal.table.name"),
      t("terminal.reports.count"),
      t("terminal.rooms.code"),
    ],
    reports.map(({ playerId, name, laterName, namedByHost = false, count, code = "" }) => [
      playerId,
      t("terminal.reports.name", {
        name,
        laterName: laterName ?? "",
        renamed: laterName !== undefined,
        namedByHost,
      }),
      count,
      code,
    ]),
  );
  const hiddenNow = table(
    [t("terminal.players.column.id"), t("terminal.reports.hidden")],
    hidden.map(({ playerId, name }) => [playerId, name]),
  );
  return [
    reports.length > 0 ? reported : t("terminal.reports.none"),
    hidden.length > 0 ? ["", ...hiddenNow] : [],
  ].flat();
}

async function listRooms(services: Services): Promise<string | string[]> {
  const rooms = await liveRooms(services);
  if (rooms.length === 0) return t("terminal.rooms.none");
  return table(
    [
      t("terminal.rooms.code"),
      t("terminal.rooms.game"),
      t("terminal.rooms.host"),
      t("terminal.rooms.present"),
    ],
    rooms.map(({ code, game, hostName, present }) => [code, game, hostName, present]),
  );
}

async function listWords(
  { words }: Services,
  ruling: WordRuling | undefined,
  typed: string[],
): Promise<string | string[]> {
  const { blocked, allowed } = ruling ? accepted(await words.rule(ruling, typed.join(","))) : words.current;
  return [
    t("terminal.words.blocked", { count: blocked.length, words: blocked }),
    t("terminal.words.allowed", { count: allowed.length, words: allowed }),
  ];
}

export function addModerationCommands(program: Command): void {
  const add = (name: string, description: string): [Command, Run] => {
    const command = program.command(name).description(description);
    const settings = addSettingFlags(command);
    const run: Run = async (work) => {
      const config = settings();
      // A mistyped folder must not become a new, empty installation.
      await (await openExistingStore(config)).close();
      say(await withServices(config, work));
    };
    return [command, run];
  };

  const [reports, onReports] = add("reports", t("terminal.reports.help"));
  reports
    .option("--dismiss <id>", t("terminal.reports.dismiss"))
    .action(({ dismiss }: { dismiss?: string }) => onReports((services) => listReports(services, dismiss)));

  const [words, onWords] = add("words", t("terminal.words.help"));
  words
    .addArgument(new Argument("[ruling]", t("terminal.words.rulingArgument")).choices(WORD_RULINGS))
    .argument("[words...]", t("terminal.words.wordsArgument"))
    .action((ruling: WordRuling | undefined, typed: string[]) =>
      onWords((services) => listWords(services, ruling, typed)),
    );

  const [rooms, onRooms] = add("rooms", t("terminal.rooms.help"));
  rooms.action(() => onRooms(listRooms));

  const [close, onClose] = add("close-room", t("terminal.closeRoom.help"));
  close.argument("<code>", t("terminal.closeRoom.codeArgument")).action((code: string) =>
    onClose(async (services) => {
      accepted(await closeRoomByCode(services, code));
      return t("terminal.closeRoom.done");
    }),
  );
}
