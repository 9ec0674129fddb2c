// The rounds that Estimate brings to a Party match. With bets, even counting dots is a matter of reading the others.

import { message } from "@numberhall/messages";
import type { Crowd, PartyKind } from "../../core/match-rules.ts";
import { between } from "../../core/random.ts";
import { CIRCLE } from "./questions.ts";

/** Up to this many people each have their turn as the subject within one round. */
const WHOLE_CIRCLE = 6;

function areFriends({ people, company }: Crowd): number {
  return Number(people >= CIRCLE && company !== "strangers");
}

function turnsFor({ people }: Crowd): number {
  return people <= WHOLE_CIRCLE ? people : 4;
}

export const ESTIMATE_KINDS: readonly PartyKind[] = [
  {
    name: "friend",
    part: "staple",
    quota: (crowd) => 2 * areFriends(crowd),
    plan: (_random, crowd) => ({
      settings: { kinds: ["friend"], questions: turnsFor(crowd) },
      intro: message("rules.estimate.party.friend"),
    }),
  },
  {
    name: "scale",
    part: "staple",
    quota: areFriends,
    plan: (_random, crowd) => ({
      settings: { kinds: ["scale"], questions: turnsFor(crowd) },
      intro: message("rules.estimate.party.scale"),
    }),
  },
  {
    name: "dots",
    part: "shared",
    quota: () => 1,
    plan: () => ({
      settings: { kinds: ["dots"], questions: 3, questionSeconds: 15, bets: true },
      intro: message("rules.estimate.party.dots"),
    }),
  },
  {
    name: "line",
    part: "shared",
    quota: () => 1,
    plan: (random) => ({
      settings: {
        kinds: ["line"],
        level: between(3, 4, random),
        questions: 3,
        questionSeconds: 15,
        bets: true,
      },
      intro: message("rules.estimate.party.line"),
    }),
  },
  {
    name: "showdown",
    part: "finale",
    quota: () => 1,
    plan: () => ({
      settings: { kinds: ["line", "dots"], level: 4, bets: true },
      intro: message("rules.estimate.party.showdown"),
    }),
  },
  {
    name: "mind-readers",
    part: "finale",
    // A subject cannot bet, so it is fair only if everyone is one.
    quota: (crowd) =>
      crowd.people <= WHOLE_CIRCLE && crowd.people === crowd.players ? areFriends(crowd) : 0,
    plan: (_random, crowd) => ({
      settings: { kinds: ["friend"], questions: turnsFor(crowd), bets: true },
      intro: message("rules.estimate.party.mindReaders"),
    }),
  },
];
