// A Party match is no game of its own, but it is chosen and shown as one.
import { message } from "../app/text.ts";
import type { GameDefinition } from "./game.ts";

export const PARTY: Pick<GameDefinition, "title" | "tone" | "icon"> = {
  title: message("page.party.name"),
  tone: "coral",
  icon: "party",
};
