// The ways from the home screen into a room. Each goes there once it has a seat.

import type { Answer } from "@numberhall/protocol";
import { DAILY_ID, type GameName, type Level } from "@numberhall/rules";
import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { recall } from "../../app/storage.ts";
import { classroomSetup } from "../../games/classroom.ts";
import type { Setup } from "../../games/game.ts";

export type Entry = Answer<"room:join">;

function arrive(entry: Entry): Entry {
  if (entry.ok) router.go(`r/${entry.room.code}`);
  return entry;
}

export async function createRoom(game: GameName, name: string): Promise<Entry> {
  const preset = recall("classroom") ? classroomSetup(game, true) : { options: { classroom: false } };
  return arrive(await session.client.request("room:create", { game, name, ...preset }));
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
    options: { ...options, practice, classroom: false },
  });
  if (!entry.ok) return entry;
  const { code } = entry.room;
  if (bot) await session.ask("room:add-bot", { code, level: bot });
  await session.ask("round:start", { code });
  return arrive(entry);
}
