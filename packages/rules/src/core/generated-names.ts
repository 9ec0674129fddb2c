// A generated name is stored in English. The page knows it by its words, and shows it in its own language.

import { pick, type Random } from "./random.ts";

export const ADJECTIVES =
  "Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Quick Rapid Silver Snowy Sunny Swift Witty Zesty Zippy".split(
    " ",
  );
/** None is an insult in any of the page's languages, so each can be translated as what it is. */
export const ANIMALS =
  "Axolotl Bison Capybara Cheetah Condor Dolphin Eagle Falcon Firefly Flamingo Hedgehog Hummingbird Jaguar Kangaroo Koala Lemur Lion Lynx Meerkat Narwhal Otter Panda Pangolin Penguin Quokka Squirrel Swan Tiger Toucan Wombat".split(
    " ",
  );

export function generateName(random: Random): string {
  return `${pick(ADJECTIVES, random)} ${pick(ANIMALS, random)}`;
}

export function generateBotName(random: Random): string {
  return `Robo ${pick(ANIMALS, random)}`;
}

/** Null for any other name, which is then shown as it is stored. A bot's has no adjective. */
export function wordsOfGenerated(name: string): { adjective?: string; animal: string } | null {
  const [adjective = "", animal = "", more] = name.split(" ");
  if (more !== undefined || !ANIMALS.includes(animal)) return null;
  return adjective === "Robo" ? { animal } : ADJECTIVES.includes(adjective) ? { adjective, animal } : null;
}
