// The ways from the home screen into a room. Each goes there once it has a seat.

import type { Answer } from "@numberhall/protocol";
import { DAILY_ID, type GameName, type Level } from "@numberhall/rules";
import { toast } from "../../app/notices.svelte.ts";
import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { recall } from "../../app/storage.ts";
import { refusalText } from "../../app/text.ts";
import { classroomSetup } from "../../games/classroom.ts";
import type { Setup } from "../../games/game.ts";
import { DEFAULT_GAME, GAMES } from "../../games/registry.ts";

export type Entry = Answer<"room:join">;

export function arrive(entry: Entry): Entry {
  if (entry.ok) router.go(`r/${entry.room.code}`);
  return entry;
}

export async function createRoom(game: GameName, name: string, usual = GAMES[game].usual): Promise<Entry> {
  const preset = recall("classroom") ? classroomSetup(game, true) : null;
  const options = { ...usual, ...preset?.options };
  return arrive(await session.client.request("room:create", { game, name, ...preset, options }));
}

/** The server chooses each round's game, so the room's first one does not matter. */
export function createParty(name: string): Promise<Entry> {
  return createRoom(DEFAULT_GAME.name, name, { party: true });
}

/** Enters under the remembered name. Resolves with false if a name has to be asked for first. */
export async function enterAsKnown(enter: (name: string) => Promise<Entry>): Promise<boolean> {
  const name = session.name && (await session.currentName());
  const entry = name ? await enter(name) : null;
  if (!entry || (!entry.ok && entry.error.code === "invalid_name")) return false;
  if (!entry.ok) toast(refusalText(entry.error));
  return true;
}

export async function playWithAnyone(game: GameName, name: string): Promise<Entry> {
  return arrive(await session.client.playWithAnyone(game, name));
}

export async function playDaily(name: string): Promise<Entry> {
  return arrive(await session.client.request("challenge:start", { id: DAILY_ID, name }));
}

export async function playAlone(
  game: GameName,
  name: string,
  { settings, options, bot }: Setup & { bot?: Level },
  practice: boolean,
): Promise<Entry> {
  const entry = await session.client.request("room:create", {
    game,
    name,
    settings,
    options: { ...options, practice },
  });
  if (!entry.ok) return entry;
  const { code } = entry.room;
  if (bot) await session.ask("room:add-bot", { code, level: bot });
  await session.ask("round:start", { code });
  return arrive(entry);
}
