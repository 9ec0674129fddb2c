// The ways from the home screen into a room. Each goes there once it has a seat.

import type { Answer } from "@numberhall/protocol";
import {
  CHARACTERS,
  CODE_LETTERS,
  DAILY_ID,
  generateNameAmong,
  parseLongCode,
  parseRoomCode,
  seededRandom,
  type GameName,
  type Refusal,
} from "@numberhall/rules";
import { isGenerated, nameText } from "../../app/names.ts";
import { toast } from "../../app/notices.svelte.ts";
import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { recall } from "../../app/storage.ts";
import { refusalText, t } from "../../app/text.ts";
import { classroomSetup } from "../../games/classroom.ts";
import type { Setup } from "../../games/game.ts";
import { DEFAULT_GAME } from "../../games/registry.ts";

export type Entry = Answer<"room:join">;

export function arrive(entry: Entry): Entry {
  if (entry.ok) router.go(`r/${entry.room.code}`);
  return entry;
}

export async function createRoom(
  game: GameName,
  name: string,
  setup: Setup,
  classroom: boolean,
): Promise<Entry> {
  const preset = classroom ? classroomSetup(game, true) : null;
  const options = { ...setup.options, ...preset?.options };
  return arrive(
    await session.client.request("room:create", { game, name, ...setup, as: preset?.as, options }),
  );
}

/** Whether the host left Classroom on in their last room. */
export function hostsClass(): boolean {
  return recall("classroom") !== null;
}

/** The server chooses each round's game, so the room's first one does not matter. */
export function createParty(name: string, classroom = hostsClass()): Promise<Entry> {
  return createRoom(DEFAULT_GAME.name, name, { options: { party: true } }, classroom);
}

/** Enters without a question. Someone with no name, or with one that is refused by now, is handed one that they can change. */
export async function enterNow(enter: (name: string) => Promise<Entry>): Promise<Entry> {
  const known = await session.currentName();
  let entry = known ? await enter(known) : null;
  if (!entry || (!entry.ok && entry.error.code === "invalid_name")) {
    const name = generateNameAmong(CHARACTERS, seededRandom(Date.now()));
    entry = await enter(name);
    if (entry.ok) session.setName(name);
    if (entry.ok && known) toast(t("page.name.replaced", { name: nameText(name) }));
  }
  if (!entry.ok) toast(refusalText(entry.error));
  return entry;
}

export async function playWithAnyone(game: GameName, name: string): Promise<Entry> {
  return arrive(await session.client.playWithAnyone(game, name));
}

export async function playDaily(name: string): Promise<Entry> {
  return arrive(await session.client.request("challenge:start", { id: DAILY_ID, name }));
}

async function joinByCode(code: string): Promise<Refusal | void> {
  const name = await session.currentName();
  const { client } = session;
  const peek = await client.request("room:peek", { code });
  // The room's own screen lets a teacher back in as a spectator, and asks for a name that friends will know.
  const isReady = peek.ok && !peek.teacher && name && !isGenerated(name);
  const answer = isReady ? await client.request("room:join", { code, name }) : peek;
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
