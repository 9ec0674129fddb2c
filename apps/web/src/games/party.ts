// A Party match is no game of its own, but it is chosen and shown as one.
import type { Room } from "@numberhall/protocol";
import { message } from "../app/text.ts";
import type { GameDefinition } from "./game.ts";
import { GAMES } from "./registry.ts";

export type Billing = Pick<GameDefinition, "title" | "tone" | "icon" | "emblem">;

export const PARTY: Billing = {
  title: message("page.party.name"),
  tone: "coral",
  icon: "party",
  emblem: ["7", "!", "15"],
};

/** What a room's lobby says is coming. */
export function billingOf({ options, game }: Room): Billing {
  return options.party ? PARTY : GAMES[game];
}
