// Every game's modes. They come with the games' `play` parts, so load those first.
import type { Room } from "@numberhall/protocol";
import { PARTY_ROUNDS, type GameName } from "@numberhall/rules";
import { message } from "../app/text.ts";
import type { ModeInfo, Mode } from "./mode.ts";
import { PARTY } from "./party.ts";
import { GAME_LIST, partsOf } from "./registry.ts";
import { modeAmong } from "./setup.ts";

export const PARTY_MODE: ModeInfo = {
  title: PARTY.title,
  line: message("page.modes.party"),
  art: "party-popper",
  tone: "grape",
  face: "×2",
  minutes: 15 / PARTY_ROUNDS,
  players: 2,
  options: { party: true, practice: false, rounds: PARTY_ROUNDS },
};

export function modesOf(game: GameName): readonly [Mode, ...Mode[]] {
  return partsOf(game, "play").modes;
}

/** Each game as it usually is, and then the twists on them. */
export function allModes(): Mode[] {
  const each = GAME_LIST.map(({ name }) => modesOf(name));
  return [...each.map(([first]) => first), ...each.flatMap(([, ...twists]) => twists)];
}

export function modeOf({ game, settings }: Pick<Room, "game" | "settings">): Mode {
  return modeAmong(modesOf(game), settings);
}

/** What a room is playing, or between the matches of a party that it is one. */
export function modeInfoOf(room: Room): ModeInfo {
  const isUnderWay = room.phase === "countdown" || room.phase === "playing";
  return room.options.party && !isUnderWay ? PARTY_MODE : modeOf(room);
}
