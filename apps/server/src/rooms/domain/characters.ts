// Which character stands for each member of a room.

import {
  characterFor,
  CHARACTERS,
  DONE,
  findById,
  isPersonCharacter,
  leastUsed,
  refuse,
  ROBOT,
  wordsOfGenerated,
  type Character,
  type Decision,
  type Kind,
  type PersonCharacter,
} from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { isOnScreens } from "./members.ts";
import type { Member, RoomState } from "./state.ts";

/** Someone who was seated before rooms had characters has none stored. */
export function characterOf({ id, kind, character }: Pick<Member, "id" | "kind" | "character">): Character {
  return kind === "person" ? (character ?? characterFor(id)) : ROBOT;
}

/** For a row of the standings, whose player the room may have forgotten. */
export function characterIn(room: RoomState, row: { id: string; kind: Kind }): Character {
  return characterOf({ id: row.id, kind: row.kind, character: findById(room.members, row.id)?.character });
}

/** Someone who has gone holds theirs for as long as the standings or the round show them. */
function heldByOthers(room: RoomState, id: string): Character[] {
  const isShown = (member: Member): boolean =>
    isOnScreens(room, member) || findById(room.match.standings, member.id) !== undefined;
  return room.members.filter((member) => member.id !== id && isShown(member)).map(characterOf);
}

/** Those that a newcomer may be dealt. */
export function charactersFor(room: RoomState, id: string): PersonCharacter[] {
  return leastUsed(heldByOthers(room, id));
}

/** Someone who comes back gets the one that they had, and a Brave Koala is the koala. */
export function dealCharacter(room: RoomState, id: string, name: string): PersonCharacter {
  const free = charactersFor(room, id);
  const fitting = [findById(room.members, id)?.character, wordsOfGenerated(name)?.animal.toLowerCase()];
  return fitting.filter(isPersonCharacter).find((each) => free.includes(each)) ?? characterFor(id, free);
}

export function chooseCharacter(
  draft: Draft,
  { character }: { character: PersonCharacter },
  member: Member,
): Decision<undefined> {
  if (member.kind !== "person")
    return refuse("invalid_request", "error.field.oneOf", { field: "character", values: [ROBOT] });
  if (characterOf(member) === character) return DONE;
  const held = new Set(heldByOthers(draft.room, member.id));
  if (held.has(character) && CHARACTERS.some((each) => !held.has(each)))
    return refuse("invalid_request", "error.room.characterTaken");
  draft.emit({ type: "character", id: member.id, character });
  return DONE;
}
