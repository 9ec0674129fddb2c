import type { Room } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import { language } from "../app/language.svelte.ts";
import { bluff } from "./bluff/definition.ts";
import { clues } from "./clues/definition.ts";
import { estimate } from "./estimate/definition.ts";
import type { Authoring, GameDefinition, Parts } from "./game.ts";
import { guess } from "./guess/definition.ts";
import { sum15 } from "./sum15/definition.ts";
import { target } from "./target/definition.ts";

const DEFINITIONS: { [Name in GameName]: GameDefinition<Name> } = {
  guess,
  estimate,
  target,
  clues,
  bluff,
  sum15,
};

/** The types no longer tie a part to its game here, so hand a part only a room or a replay of that game. */
export const GAMES = DEFINITIONS as unknown as Record<GameName, GameDefinition>;
export const GAME_LIST = Object.values(GAMES);
/** A room begins with this game when its lesson or its Party match chooses the real one. */
export const DEFAULT_GAME = GAMES.guess;

const loading = new Map<keyof Parts, Promise<unknown>>();
const loaded = new Map<string, unknown>();

/** Fetches one kind of part for every game, since a host can switch games and start at once. */
export function loadParts(kind: keyof Parts): Promise<unknown> {
  const earlier = loading.get(kind);
  if (earlier) return earlier;
  const all = Promise.all([
    language.loadRest(),
    ...GAME_LIST.map(async ({ name, load }) =>
      loaded.set(`${name} ${kind}`, (await load[kind]?.())?.default),
    ),
  ]);
  loading.set(kind, all);
  return all;
}

/** A component's module, once the kinds of part that the component reads with `partsOf` have loaded too. */
export async function withParts<Module>(module: Promise<Module>, ...kinds: (keyof Parts)[]): Promise<Module> {
  return (await Promise.all([module, ...kinds.map(loadParts)]))[0];
}

export function partsOf<Kind extends keyof Parts>(game: GameName, kind: Kind): Parts[Kind] {
  const key = `${game} ${kind}`;
  if (!loaded.has(key)) throw new Error(`Load this component through withParts, with "${kind}".`);
  return loaded.get(key) as Parts[Kind];
}

/** It goes through the game's own module, or the join screen would carry the names of the editor's files. */
export async function loadAuthoring(): Promise<Authoring> {
  return (await withParts(import("./estimate/play.ts"), "play")).loadAuthoring();
}

/** Passes a view of the room to its game's `onView`. */
export function showToGame(room: Room | null): void {
  if (room) void loadParts("play").then(() => partsOf(room.game, "play").onView?.(room));
}
