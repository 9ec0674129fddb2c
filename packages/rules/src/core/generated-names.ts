// A generated name is stored in English. The page knows it by its words, and shows it in its own language.

import { pick, type Random } from "./random.ts";

const ADJECTIVES =
  "Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Quick Rapid Silver Snowy Sunny Swift Witty Zesty Zippy".split(
    " ",
  );
const ANIMALS =
  "Badger Bison Dolphin Eagle Falcon Finch Fox Gecko Heron Ibis Jaguar Koala Lemur Llama Lynx Moose Narwhal Newt Otter Owl Panda Penguin Puffin Quokka Rabbit Raven Robin Tiger Wombat Zebra".split(
    " ",
  );

export function generateName(random: Random): string {
  return `${pick(ADJECTIVES, random)} ${pick(ANIMALS, random)}`;
}

export function generateBotName(random: Random): string {
  return `Robo ${pick(ANIMALS, random)}`;
}

/** Null for any other name. A bot's has no adjective. */
export function wordsOfGenerated(name: string): { adjective?: string; animal: string } | null {
  const [adjective = "", animal = "", more] = name.split(" ");
  if (more !== undefined || !ANIMALS.includes(animal)) return null;
  return adjective === "Robo" ? { animal } : ADJECTIVES.includes(adjective) ? { adjective, animal } : null;
}
