// The ways from the home screen into a room. Each goes there once it has a seat.

import type { Answer } from "@numberhall/protocol";
import {
  CODE_LETTERS,
  DAILY_ID,
  parseLongCode,
  parseRoomCode,
  type GameName,
  type Level,
  type Refusal,
} from "@numberhall/rules";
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

export async function createRoom(
  game: GameName,
  name: string,
  usual = GAMES[game].usual,
  given?: Setup["settings"],
): Promise<Entry> {
  const preset = recall("classroom") ? classroomSetup(game, true) : null;
  const options = { ...usual, ...preset?.options };
  const settings = { ...preset?.settings, ...given };
  return arrive(await session.client.request("room:create", { game, name, ...preset, settings, options }));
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

async function joinByCode(code: string): Promise<Refusal | void> {
  const name = await session.currentName();
  const { client } = session;
  const peek = await client.request("room:peek", { code });
  // The room's own screen lets a teacher back in as a spectator.
  const answer = peek.ok && name && !peek.teacher ? await client.request("room:join", { code, name }) : peek;
  // The room's own screen can ask for another name, or for a card.
  if (!answer.ok && answer.error.code !== "invalid_name" && answer.error.code !== "not_member") return answer;
  router.go(`r/${code}`);
}

/** One field takes every code, since their lengths tell them apart. */
export async function followCode(text: string): Promise<Refusal | void> {
  const [group, card, room] = [
    parseLongCode(text, "group"),
    parseLongCode(text, "card"),
    parseRoomCode(text),
  ];
  if (room.ok) return joinByCode(room.value);
  if (group.ok) router.go(`join/${group.value}`);
  else if (card.ok) {
    const pupil = await session.signIn(card.value);
    if (!pupil.ok) return pupil;
    router.go(`g/${pupil.id}`);
  } else if (room.error.reason !== "error.code.length") return room;
  else return text.replace(/\P{L}/gu, "").length > CODE_LETTERS.group ? card : room;
}
