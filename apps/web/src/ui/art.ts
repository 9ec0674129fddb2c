// Which of Microsoft's Fluent Emoji the page draws. The build takes these out of the set, in apps/web/art-module.ts.

import type { Character, TeamId, TitleName } from "@numberhall/rules";
import type { Tone } from "./tones.ts";

/** Each character's picture, and a colour that it stands out on. */
export const CHARACTER_ART = {
  fox: ["fox", "sky"],
  panda: ["panda", "mint"],
  unicorn: ["unicorn", "sun"],
  dinosaur: ["t-rex", "pink"],
  lion: ["lion", "grape"],
  penguin: ["penguin", "coral"],
  octopus: ["octopus", "mint"],
  koala: ["koala", "pink"],
  bee: ["honeybee", "mint"],
  dolphin: ["dolphin", "sun"],
  cat: ["cat-face", "grape"],
  crab: ["crab", "sky"],
  dragon: ["dragon-face", "sun"],
  rabbit: ["rabbit-face", "coral"],
  parrot: ["parrot", "sky"],
  martian: ["alien", "grape"],
  tiger: ["tiger-face", "mint"],
  shark: ["shark", "sun"],
  ladybird: ["lady-beetle", "mint"],
  polarBear: ["polar-bear", "sky"],
  hedgehog: ["hedgehog", "sun"],
  jellyfish: ["jellyfish", "cream"],
  sun: ["sun-with-face", "sky"],
  wolf: ["wolf", "coral"],
  flamingo: ["flamingo", "cream"],
  hamster: ["hamster", "sky"],
  peacock: ["peacock", "pink"],
  otter: ["otter", "mint"],
  rocket: ["rocket", "grape"],
  fish: ["tropical-fish", "cream"],
  teddy: ["teddy-bear", "mint"],
  cactus: ["cactus", "coral"],
  eagle: ["eagle", "sky"],
  squirrel: ["chipmunk", "grape"],
  snowman: ["snowman-without-snow", "pink"],
  phoenix: ["phoenix-bird", "cream"],
  llama: ["llama", "coral"],
  swan: ["swan", "grape"],
  kangaroo: ["kangaroo", "sky"],
  bison: ["bison", "pink"],
  cheetah: ["leopard", "sky"],
  mushroom: ["mushroom", "mint"],
  robot: ["robot", "sky"],
} as const satisfies Record<Character, readonly [string, Tone | "cream"]>;

/** The picture beside each title on the podium. */
export const TITLE_ART = {
  sharpest: "bow-and-arrow",
  comeback: "roller-coaster",
  liar: "performing-arts",
  mindReader: "brain",
  detective: "magnifying-glass-tilted-left",
  bullseye: "bullseye",
  calculator: "abacus",
  clueGiver: "magic-wand",
  openBook: "open-book",
  teamPlayer: "puzzle-piece",
  punter: "telescope",
  tipster: "crystal-ball",
  closest: "straight-ruler",
  wildest: "balloon",
  quickest: "high-voltage",
  photoFinish: "camera-with-flash",
  bigFinish: "party-popper",
  fastStart: "running-shoe",
  duellist: "shield",
  flawless: "gem-stone",
  showstopper: "glowing-star",
  brightSpark: "light-bulb",
  steady: "snow-capped-mountain",
  stayer: "fire",
  goodSport: "sports-medal",
} as const satisfies Record<TitleName, string>;

/** Each team's picture and colour. No player or table has one of these pictures. */
export const TEAM_ART = {
  fire: ["fire", "var(--coral)"],
  wave: ["water-wave", "var(--sky)"],
  bolt: ["high-voltage", "var(--sun)"],
  clover: ["four-leaf-clover", "var(--mint)"],
  grape: ["grapes", "var(--grape)"],
  blossom: ["cherry-blossom", "var(--pink)"],
  kite: ["kite", "#c9e86b"],
  moon: ["first-quarter-moon-face", "#d7dbe8"],
} as const satisfies Record<TeamId, readonly [string, string]>;

/** What the modes, the examples and the stage pictures show beside the characters. */
const PROP_ART = [
  "alarm-clock",
  "bullseye",
  "chequered-flag",
  "cloud",
  "coin",
  "crown",
  "dashing-away",
  "eyes",
  "fire",
  "gem-stone",
  "handshake",
  "hot-beverage",
  "light-bulb",
  "locked",
  "lying-face",
  "pushpin",
  "smiling-face-with-halo",
  "snowflake",
  "stopwatch",
  "triangular-flag",
  "trophy",
] as const;

/** What there is to count in Estimate. */
export const THING_ART = {
  ducks: "duck",
  doughnuts: "doughnut",
  socks: "socks",
  ghosts: "ghost",
  frogs: "frog",
  strawberries: "strawberry",
  balloons: "balloon",
  snails: "snail",
  bananas: "banana",
  pizzas: "pizza",
} as const;

export const ART_NAMES = [
  ...Object.values(CHARACTER_ART).map(([name]) => name),
  ...Object.values(TITLE_ART),
  ...Object.values(TEAM_ART).map(([name]) => name),
  ...PROP_ART,
  ...Object.values(THING_ART),
];

export type ArtName = (typeof ART_NAMES)[number];
