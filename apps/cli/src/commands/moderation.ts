import { randomInt } from "node:crypto";
import { t } from "@numberhall/messages";
import { WORD_RULINGS, type PlayerRuling, type WordRuling } from "@numberhall/protocol";
import { generateName, parseName } from "@numberhall/rules";
import {
  closeRoomByCode,
  foldName,
  liveRooms,
  openExistingStore,
  overview,
  parseProfile,
  ruleOnPlayer,
  withServices,
  type Archive,
  type Config,
  type Services,
  type StoredProfile,
} from "@numberhall/server";
import { Argument, type Command } from "commander";
import { accepted, UserError } from "../terminal/errors.ts";
import { say, table } from "../terminal/output.ts";
import { addSettingFlags } from "./settings.ts";

type Lines = string | string[];
type Named = StoredProfile & { name: string };

const IDS_SUGGESTED = 5;

async function find(archive: Archive, wanted: string): Promise<Named[]> {
  const [found, part] = [[] as Named[], foldName(wanted)];
  for await (const { id, text } of archive.profiles()) {
    const { name, ...profile } = parseProfile(id, text);
    // Someone who was reported from a room may never have been on the boards.
    if (id === wanted && (name !== null || profile.rooms || profile.hiddenAt))
      return [{ ...profile, name: name ?? "" }];
    if (name !== null && foldName(name).includes(part)) found.push({ ...profile, name });
  }
  return found.sort((a, b) => a.name.localeCompare(b.name));
}

/** An erasure cannot be undone, so a part of a name, or a name that two share, is not enough. */
async function findOne(archive: Archive, wanted: string): Promise<Named> {
  const exact = (await find(archive, wanted)).filter(
    ({ id, name }) => id === wanted || foldName(name) === foldName(wanted),
  );
  const [only] = exact;
  if (!only) throw new UserError(t("terminal.players.noExactMatch", { wanted }));
  if (exact.length === 1) return only;
  const ids = exact.slice(0, IDS_SUGGESTED).map(({ id }) => id);
  throw new UserError(t("terminal.players.ambiguous", { count: exact.length, wanted, ids }));
}

async function inArchive<T>(config: Config, read: (archive: Archive) => Promise<T>): Promise<T> {
  const store = await openExistingStore(config);
  return read(store.archive).finally(() => store.close());
}

async function listPlayers(config: Config, text = ""): Promise<Lines> {
  const found = await inArchive(config, (archive) => find(archive, text));
  if (found.length === 0 && text) throw new UserError(t("terminal.players.noMatch", { text }));
  if (found.length === 0) return t("terminal.players.none");
  const headings = [
    t("terminal.players.column.id"),
    t("terminal.table.name"),
    t("terminal.players.column.rounds"),
    t("terminal.players.column.wins"),
  ];
  const rows = found.map(({ id, name, rounds, wins }) => [id, name, rounds, wins]);
  return table(headings, rows);
}

/** Finds exactly one player, and changes them in their profile and in their rooms. */
async function changePlayer(
  config: Config,
  wanted: string,
  ruling: PlayerRuling,
  name?: string,
): Promise<Named> {
  const player = await inArchive(config, (archive) => findOne(archive, wanted));
  accepted(await withServices(config, (services) => ruleOnPlayer(services, player.id, ruling, name)));
  return player;
}

async function hidePlayer(config: Config, wanted: string, { undo = false }): Promise<Lines> {
  const { id, name } = await changePlayer(config, wanted, undo ? "show" : "hide");
  return t("terminal.hidePlayer.done", { name, id, undo });
}

async function renamePlayer(
  config: Config,
  wanted: string,
  typed = generateName((below) => randomInt(below)),
): Promise<Lines> {
  if (typed.startsWith("--")) throw new UserError(t("terminal.usage.unknownFlag", { flag: typed }));
  const newName = accepted(parseName(typed));
  const { id, name } = await changePlayer(config, wanted, "rename", newName);
  return t("terminal.renamePlayer.done", { name, id, newName });
}

async function listReports(services: Services, dismissedId?: string): Promise<Lines> {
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

async function listRooms(services: Services): Promise<Lines> {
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

async function listWords(config: Config, ruling: WordRuling | undefined, typed: string[]): Promise<Lines> {
  const { blocked, allowed } = await inServices(config, async ({ words }) =>
    ruling ? accepted(await words.rule(ruling, typed.join(","))) : words.current,
  );
  return [
    t("terminal.words.blocked", { count: blocked.length, words: blocked }),
    t("terminal.words.allowed", { count: allowed.length, words: allowed }),
  ];
}

async function closeRoom(config: Config, code: string): Promise<Lines> {
  accepted(await inServices(config, (services) => closeRoomByCode(services, code)));
  return t("terminal.closeRoom.done");
}

/** Runs `work` on the services of a store that exists, since a mistyped folder must not become a new, empty installation. */
async function inServices<T>(config: Config, work: (services: Services) => Promise<T>): Promise<T> {
  await (await openExistingStore(config)).close();
  return withServices(config, work);
}

/** `run` is given the store's settings, and then the command's arguments and flags. What it resolves with is printed. */
function onRun<Args extends unknown[]>(
  command: Command,
  run: (config: Config, ...args: Args) => Promise<Lines>,
): Command {
  const settings = addSettingFlags(command);
  return command.action(async (...args) => say(await run(settings(), ...(args as Args))));
}

export function addModerationCommands(program: Command): void {
  const add = (name: string, description: string): Command => program.command(name).description(description);
  // Unknown options are allowed, because an id can begin with a dash.
  const addForPlayer = (name: string, description: string): Command =>
    add(name, description).allowUnknownOption().argument("<player>", t("terminal.players.playerArgument"));

  onRun(add("players", t("terminal.players.help")), listPlayers)
    .allowUnknownOption()
    .argument("[text]", t("terminal.players.textArgument"));

  onRun(addForPlayer("remove-player", t("terminal.removePlayer.help")), async (config, wanted: string) => {
    const { id, name } = await changePlayer(config, wanted, "erase");
    return t("terminal.removePlayer.done", { name, id });
  });

  onRun(addForPlayer("hide-player", t("terminal.hidePlayer.help")), hidePlayer).option(
    "--undo",
    t("terminal.hidePlayer.undo"),
  );

  onRun(addForPlayer("rename-player", t("terminal.renamePlayer.help")), renamePlayer).argument(
    "[name]",
    t("terminal.renamePlayer.nameArgument"),
  );

  onRun(add("reports", t("terminal.reports.help")), (config, { dismiss }: { dismiss?: string }) =>
    inServices(config, (services) => listReports(services, dismiss)),
  ).option("--dismiss <id>", t("terminal.reports.dismiss"));

  onRun(add("words", t("terminal.words.help")), listWords)
    .addArgument(new Argument("[ruling]", t("terminal.words.rulingArgument")).choices(WORD_RULINGS))
    .argument("[words...]", t("terminal.words.wordsArgument"));

  onRun(add("rooms", t("terminal.rooms.help")), (config) => inServices(config, listRooms));

  onRun(add("close-room", t("terminal.closeRoom.help")), closeRoom).argument(
    "<code>",
    t("terminal.closeRoom.codeArgument"),
  );
}
