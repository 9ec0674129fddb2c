// A Party match is no game of its own, but it is chosen and shown as one.
import type { Room } from "@numberhall/protocol";
import { message } from "../app/text.ts";
import type { GameDefinition, Primer } from "./game.ts";
import { GAMES } from "./registry.ts";

export type Billing = Pick<GameDefinition, "title" | "tone" | "icon" | "emblem">;

export const PARTY: Billing = {
  title: message("page.party.name"),
  tone: "coral",
  icon: "party",
  emblem: ["7", "!", "15"],
};

export const PARTY_PRIMER: Primer = {
  title: PARTY.title,
  picture: message("page.party.primer.picture"),
  text: message("page.party.primer.text"),
};

/** What a room's lobby says is coming. */
export function billingOf({ options, game }: Room): Billing {
  return options.party ? PARTY : GAMES[game];
}
