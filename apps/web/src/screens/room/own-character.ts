// The character that whoever plays on this device last chose, which they take from room to room.

import type { Room } from "@numberhall/protocol";
import type { PersonCharacter } from "@numberhall/rules";
import { session } from "../../app/session.svelte.ts";
import { remember } from "../../app/storage.ts";
import { chosenCharacter } from "../../ui/characters.ts";

/** Resolves with whether it was still free. */
export async function chooseCharacter(code: string, character: PersonCharacter): Promise<boolean> {
  const { ok } = await session.ask("room:character", { code, character });
  if (ok) remember("character", character);
  return ok;
}

/** If someone else has it, the dealt one stays. So does one that the standings already show. */
export function bringCharacter({ code, you }: Room): void {
  const character = chosenCharacter();
  if (character && character !== you.character && !you.standing)
    void session.client.request("room:character", { code, character });
}
