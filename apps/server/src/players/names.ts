import { parseName, pick, refuse, seededRandom, type Decision, type Random } from "@numberhall/rules";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const ADJECTIVES =
  "Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Quick Rapid Silver Snowy Sunny Swift Witty Zesty Zippy".split(
    " ",
  );
const ANIMALS =
  "Badger Bison Dolphin Eagle Falcon Finch Fox Gecko Heron Ibis Jaguar Koala Lemur Llama Lynx Moose Narwhal Newt Otter Owl Panda Penguin Puffin Quokka Rabbit Raven Robin Tiger Wombat Zebra".split(
    " ",
  );

/** Real names in which the library finds a rude word. Each passes only as a whole word. */
const ORDINARY = new Set(
  `analia analiese analisa analise analy anusha anushka anushree ashit asser assia assisi assunta cocke coco cumberbatch cumhur cummings
  cummins dickens dickinson dickson dikshit dyke fagan fagin fukuda fukui fukuyama harshit harshita ishita kshitij
  nigar penistone phuc phuoc pissarro porntip rishit semenov semenova sexton shiitake shital shitij shittu titus wankhede yamashita`.split(
    /\s+/,
  ),
);

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export function isOffensive(name: string): boolean {
  const text = name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    // A number is only a number here, though the library would read 455 as letters.
    .replace(/\d{3,}|\b\d+\b/g, " ")
    .replace(/\p{L}+/gu, (word) => (ORDINARY.has(word.toLowerCase()) ? "" : word));
  const speltOut = text.replace(/(?<=(?<!\p{L})\p{L})[\s\p{P}]+(?=\p{L}(?!\p{L}))/gu, "");
  return matcher.hasMatch(text) || matcher.hasMatch(speltOut);
}

export function checkName(typed: string): Decision<string> {
  const name = parseName(typed);
  return name.ok && isOffensive(name.value) ? refuse("invalid_name", "error.name.offensive") : name;
}

export function generateName(random: Random): string {
  return `${pick(ADJECTIVES, random)} ${pick(ANIMALS, random)}`;
}

/** A generated name that is always the same for this player. */
export function standInName(playerId: string): string {
  return generateName(seededRandom(Buffer.from(playerId.padEnd(4)).readUInt32LE()));
}

/** For searching. It drops case, accents and invisible marks, because nobody can be expected to type them. */
export function foldName(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .trim()
    .toLowerCase();
}

export function generateBotName(random: Random): string {
  return `Robo ${pick(ANIMALS, random)}`;
}
