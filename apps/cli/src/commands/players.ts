import { randomInt } from "node:crypto";
import { t } from "@numberhall/messages";
import type { PlayerRuling } from "@numberhall/protocol";
import { generateName, parseName } from "@numberhall/rules";
import {
  foldName,
  openExistingStore,
  parseProfile,
  ruleOnPlayer,
  withServices,
  type Archive,
  type Config,
  type StoredProfile,
} from "@numberhall/server";
import type { Command } from "commander";
import { accepted, UserError } from "../terminal/errors.ts";
import { say, table } from "../terminal/output.ts";
import { addSettingFlags } from "./settings.ts";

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

async function listPlayers(config: Config, text: string): Promise<string | string[]> {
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

export function addPlayerCommands(program: Command): void {
  const add = (name: string, description: string): [Command, () => Config] => {
    // Unknown options are allowed, because an id can begin with a dash.
    const command = program.command(name).description(description).allowUnknownOption();
    return [command, addSettingFlags(command)];
  };
  const player = ["<player>", t("terminal.players.playerArgument")] as const;

  const [search, searched] = add("players", t("terminal.players.help"));
  search
    .argument("[text]", t("terminal.players.textArgument"))
    .action(async (text: string = "") => say(await listPlayers(searched(), text)));

  const [remove, removed] = add("remove-player", t("terminal.removePlayer.help"));
  remove.argument(...player).action(async (wanted: string) => {
    const { id, name } = await changePlayer(removed(), wanted, "erase");
    say(t("terminal.removePlayer.done", { name, id }));
  });

  const [hide, hidden] = add("hide-player", t("terminal.hidePlayer.help"));
  hide
    .argument(...player)
    .option("--undo", t("terminal.hidePlayer.undo"))
    .action(async (wanted: string, { undo = false }: { undo?: boolean }) => {
      const { id, name } = await changePlayer(hidden(), wanted, undo ? "show" : "hide");
      say(t("terminal.hidePlayer.done", { name, id, undo }));
    });

  const [rename, renamed] = add("rename-player", t("terminal.renamePlayer.help"));
  rename
    .argument(...player)
    .argument("[name]", t("terminal.renamePlayer.nameArgument"))
    .action(async (wanted: string, typed: string = generateName((below) => randomInt(below))) => {
      const config = renamed();
      if (typed.startsWith("--")) throw new UserError(t("terminal.usage.unknownFlag", { flag: typed }));
      const newName = accepted(parseName(typed));
      const { id, name } = await changePlayer(config, wanted, "rename", newName);
      say(t("terminal.renamePlayer.done", { name, id, newName }));
    });
}
