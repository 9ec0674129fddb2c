import {
  characterFor,
  isPersonCharacter,
  ROBOT,
  type Character,
  type PersonCharacter,
} from "@numberhall/rules";
import { session } from "../app/session.svelte.ts";
import { recall } from "../app/storage.ts";
import { t } from "../app/text.ts";
import { CHARACTER_ART } from "./art.ts";
import { toneOf } from "./tones.ts";

/** Replays, boards and groups know no character, and then one follows from the id. */
export interface Drawable {
  id: string;
  character?: Character;
  bot?: boolean;
}

/** What whoever plays on this device last picked, if they ever did. */
export function chosenCharacter(): PersonCharacter | undefined {
  const chosen = recall("character");
  return isPersonCharacter(chosen) ? chosen : undefined;
}

export function characterOf({ id, character, bot }: Drawable): Character {
  if (character ?? bot) return character ?? ROBOT;
  return (id === session.playerId && chosenCharacter()) || characterFor(id);
}

export function characterName(character: Character): string {
  return t("page.characters.name", { character });
}

/** The colour behind a player's character, as CSS. Bots are all robots, so each has a colour of its own. */
export function colourOf(player: Drawable): string {
  const character = characterOf(player);
  return `var(--${character === ROBOT ? toneOf(player.id) : CHARACTER_ART[character][1]})`;
}
