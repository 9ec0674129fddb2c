import { randomInt } from "node:crypto";
import { t } from "@numberhall/messages";
import { parseName } from "@numberhall/rules";
import {
  generateName,
  openExistingStore,
  parseProfile,
  Profiles,
  type Archive,
  type Config,
  type StoredProfile,
} from "@numberhall/server";
import type { Command } from "commander";
import { say } from "../terminal/printable.ts";
import { refusalText } from "../terminal/server-text.ts";
import { table } from "../terminal/table.ts";
import { UserError } from "../user-error.ts";
import { STORE_SETTINGS, takeSettings } from "./settings.ts";

type Named = StoredProfile & { name: string };

const IDS_SUGGESTED = 5;

const random = (below: number): number => randomInt(below);

/** Drops case, accents and invisible marks, because an operator cannot be expected to type them. */
function folded(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .trim()
    .toLowerCase();
}

async function find(archive: Archive, wanted: string): Promise<Named[]> {
  const [found, part] = [[] as Named[], folded(wanted)];
  for await (const { id, text } of archive.profiles()) {
    const { name, ...profile } = parseProfile(id, text);
    if (name === null) continue;
    if (id === wanted) return [{ ...profile, name }];
    if (folded(name).includes(part)) found.push({ ...profile, name });
  }
  return found.sort((a, b) => a.name.localeCompare(b.name));
}

/** An erasure cannot be undone, so a part of a name, or a name that two share, is not enough. */
async function findOne(archive: Archive, wanted: string): Promise<Named> {
  const exact = (await find(archive, wanted)).filter(
    ({ id, name }) => id === wanted || folded(name) === folded(wanted),
  );
  const [only] = exact;
  if (!only) throw new UserError(t("terminal.players.noExactMatch", { wanted }));
  if (exact.length === 1) return only;
  const ids = exact.slice(0, IDS_SUGGESTED).map(({ id }) => id);
  throw new UserError(t("terminal.players.ambiguous", { count: exact.length, wanted, ids }));
}

async function onStore(
  config: Config,
  work: (archive: Archive, profiles: Profiles) => Promise<void>,
): Promise<void> {
  const store = await openExistingStore(config);
  await work(store.archive, new Profiles(store.boards, random)).finally(() => store.close());
}

export function addPlayerCommands(program: Command): void {
  const add = (name: string, description: string): [Command, () => Config] => {
    // Unknown options are allowed, because an id can begin with a dash.
    const command = program.command(name).description(description).allowUnknownOption();
    return [command, takeSettings(command, STORE_SETTINGS)];
  };
  const player = ["<player>", t("terminal.players.playerArgument")] as const;

  const [search, searched] = add("players", t("terminal.players.help"));
  search.argument("[text]", t("terminal.players.textArgument")).action((text: string = "") =>
    onStore(searched(), async (archive) => {
      const found = await find(archive, text);
      if (found.length === 0 && text) throw new UserError(t("terminal.players.noMatch", { text }));
      const rows = found.map(({ id, name, rounds, wins }) => [id, name, rounds, wins]);
      say(
        found.length > 0
          ? table(
              [
                t("terminal.players.column.id"),
                t("terminal.table.name"),
                t("terminal.players.column.rounds"),
                t("terminal.players.column.wins"),
              ],
              rows,
            )
          : t("terminal.players.none"),
      );
    }),
  );

  const [remove, removed] = add("remove-player", t("terminal.removePlayer.help"));
  remove.argument(...player).action((wanted: string) =>
    onStore(removed(), async (archive, profiles) => {
      const { id, name } = await findOne(archive, wanted);
      await profiles.erase(id);
      say(t("terminal.removePlayer.done", { name, id }));
    }),
  );

  const [rename, renamed] = add("rename-player", t("terminal.renamePlayer.help"));
  rename
    .argument(...player)
    .argument("[name]", t("terminal.renamePlayer.nameArgument"))
    .action((wanted: string, typed: string = generateName(random)) =>
      onStore(renamed(), async (archive, profiles) => {
        if (typed.startsWith("--")) throw new UserError(t("terminal.usage.unknownFlag", { flag: typed }));
        const next = parseName(typed);
        if (!next.ok) throw new UserError(refusalText(next.error));
        const { id, name } = await findOne(archive, wanted);
        await profiles.rename(id, next.value);
        say(t("terminal.renamePlayer.done", { name, id, newName: next.value }));
      }),
    );
}
