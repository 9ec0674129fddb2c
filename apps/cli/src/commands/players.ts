import { randomInt } from "node:crypto";
import { counted, listed, parseName } from "@numberhall/rules";
import { parseProfile, Profiles, type StoredProfile } from "@numberhall/server/players/profiles.ts";
import type { Config } from "@numberhall/server/config.ts";
import { generateName } from "@numberhall/server/players/names.ts";
import type { Archive } from "@numberhall/server/store/archive.ts";
import { openExistingStore } from "@numberhall/server/store/open.ts";
import type { Command } from "commander";
import { Mistake } from "../mistake.ts";
import { say } from "../terminal/printable.ts";
import { table } from "../terminal/table.ts";
import { STORE_SETTINGS, takeSettings } from "./settings.ts";

type Named = StoredProfile & { name: string };

const random = (below: number): number => randomInt(below);

/** Without case, accents or invisible marks, none of which an operator can be expected to type. */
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
  if (!only)
    throw new Mistake(`No player has the id or the whole name "${wanted}". Search with numberhall players.`);
  if (exact.length === 1) return only;
  const ids = listed(
    exact.slice(0, 5).map(({ id }) => id),
    "or",
  );
  throw new Mistake(
    `${counted(exact.length, "player")} are called "${wanted}". Give an id instead, such as ${ids}.`,
  );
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
    // An id can begin with a dash.
    const command = program.command(name).description(description).allowUnknownOption();
    return [command, takeSettings(command, STORE_SETTINGS)];
  };
  const player = ["<player>", "An id, or a whole name that only one player has"] as const;

  const [search, searched] = add("players", "Find players on the boards, with their ids");
  search.argument("[text]", "A part of a name, or an id; everyone unless given").action((text: string = "") =>
    onStore(searched(), async (archive) => {
      const found = await find(archive, text);
      if (found.length === 0 && text) throw new Mistake(`No player matches "${text}".`);
      const rows = found.map(({ id, name, rounds, wins }) => [id, name, rounds, wins]);
      say(found.length > 0 ? table(["Id", "Name", "Rounds", "Wins"], rows) : "Nobody is on the boards yet.");
    }),
  );

  const [remove, removed] = add("remove-player", "Erase a player's name, results and history, for good");
  remove.argument(...player).action((wanted: string) =>
    onStore(removed(), async (archive, profiles) => {
      const { id, name } = await findOne(archive, wanted);
      await profiles.erase(id);
      say(`Removed ${name} (${id}) from the boards and from replays.`);
    }),
  );

  const [rename, renamed] = add("rename-player", "Replace a player's name, and keep their results");
  rename
    .argument(...player)
    .argument("[name]", "A harmless one is made up unless given")
    .action((wanted: string, typed: string = generateName(random)) =>
      onStore(renamed(), async (archive, profiles) => {
        if (typed.startsWith("--")) throw new Mistake(`Unknown option '${typed}'.`);
        const next = parseName(typed);
        if (!next.ok) throw new Mistake(next.error.message);
        const { id, name } = await findOne(archive, wanted);
        await profiles.rename(id, next.value);
        say(`Renamed ${name} (${id}) to ${next.value}.`);
      }),
    );
}
