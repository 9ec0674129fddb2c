import type { RoomOf } from "@numberhall/protocol";
import { CIRCLE, type BluffSettings } from "@numberhall/rules/bluff";
import { message } from "../../app/text.ts";
import { configure } from "../../components/configure.ts";
import type { Primer } from "../game.ts";

export const PRIMER: Primer = {
  title: message("page.bluff.title"),
  picture: message("page.bluff.lessons.keep.picture"),
  text: message("page.bluff.primer"),
};

/** Whether a match is so many turns for each player, and not so many rounds. */
export function goesRound({ settings, playerCount, options }: RoomOf<"bluff">): boolean {
  return settings.keeper === "turns" && playerCount <= CIRCLE && options.rounds > 1;
}

export function turnsEach({ options, playerCount }: RoomOf<"bluff">): number {
  return Math.max(1, Math.round(options.rounds / Math.max(2, playerCount)));
}

export function changeSettings(change: Partial<BluffSettings>): Promise<unknown> {
  return configure((room) => (room.game === "bluff" ? { settings: { ...room.settings, ...change } } : {}));
}
