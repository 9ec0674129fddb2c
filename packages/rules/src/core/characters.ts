// The characters that stand for players. Rooms store these ids, so one may be added and none renamed.

import { ADJECTIVES, ANIMALS } from "./generated-names.ts";
import { pick, type Random } from "./random.ts";

/** Children are dealt these, so animals that serve as insults in the page's languages, such as the pig and the owl, are left out. */
export const CHARACTERS = [
  "fox",
  "panda",
  "unicorn",
  "dinosaur",
  "lion",
  "penguin",
  "octopus",
  "koala",
  "bee",
  "dolphin",
  "cat",
  "crab",
  "dragon",
  "rabbit",
  "parrot",
  "martian",
  "tiger",
  "shark",
  "ladybird",
  "polarBear",
  "hedgehog",
  "jellyfish",
  "sun",
  "wolf",
  "flamingo",
  "hamster",
  "peacock",
  "otter",
  "rocket",
  "fish",
  "teddy",
  "cactus",
  "eagle",
  "squirrel",
  "snowman",
  "phoenix",
  "llama",
  "swan",
  "kangaroo",
  "bison",
  "cheetah",
  "mushroom",
] as const;

/** Every bot and script is drawn as this, and no person can be. */
export const ROBOT = "robot";

export type PersonCharacter = (typeof CHARACTERS)[number];
export type Character = PersonCharacter | typeof ROBOT;

export function isPersonCharacter(text: unknown): text is PersonCharacter {
  return CHARACTERS.includes(text as PersonCharacter);
}

/** One of `among` that follows from the id alone, so a player tends to get the same one everywhere. */
export function characterFor(id: string, among: readonly PersonCharacter[] = CHARACTERS): PersonCharacter {
  const hash = Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const start = hash % CHARACTERS.length;
  const inTurn = [...CHARACTERS.slice(start), ...CHARACTERS.slice(0, start)];
  return inTurn.find((character) => among.includes(character)) ?? CHARACTERS[0];
}

/** Those that the fewest have. While any is free, these are the free ones. */
export function leastUsed(held: readonly Character[]): PersonCharacter[] {
  const counts = new Map<Character, number>();
  for (const character of held) counts.set(character, (counts.get(character) ?? 0) + 1);
  const fewest = Math.min(...CHARACTERS.map((character) => counts.get(character) ?? 0));
  return CHARACTERS.filter((character) => (counts.get(character) ?? 0) === fewest);
}

/** A name for someone who will be one of these characters: that animal if names have it, or else one that has no picture. */
export function generateNameAmong(characters: readonly string[], random: Random): string {
  const pictured = ANIMALS.filter((animal) => characters.includes(animal.toLowerCase()));
  const others = ANIMALS.filter((animal) => !isPersonCharacter(animal.toLowerCase()));
  return `${pick(ADJECTIVES, random)} ${pick(pictured.length > 0 ? pictured : others, random)}`;
}
