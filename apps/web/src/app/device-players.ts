// The players whom this browser remembers. One of them is playing, in every tab alike.

import type { DevicePlayer } from "@numberhall/protocol";
import { ROOT } from "./root.ts";
import { recall, remember } from "./storage.ts";

export interface SavedPlayer extends DevicePlayer {
  /** Their name in their last room, which is all that there is to know them by if the room generated it. */
  alias?: string;
  /** The code of that room, while they have a seat there. */
  room?: string;
  /** They signed in with a pupil's card. The device forgets them as soon as anyone else plays. */
  card?: boolean;
}

const BACKUP = `${ROOT}api/device/players`;
/** What the page stores about the rounds that were played on it. */
const OF_ROUNDS = ["commitments", "notes"];

export function currentPlayer(): SavedPlayer | null {
  const token = recall("token");
  if (token === null) return null;
  return {
    token,
    name: recall("name") ?? "",
    alias: recall("alias") ?? undefined,
    room: recall("room") ?? undefined,
    card: recall("card") !== null || undefined,
  };
}

export function otherPlayers(): SavedPlayer[] {
  try {
    return JSON.parse(recall("others") ?? "[]") as SavedPlayer[];
  } catch {
    return [];
  }
}

/** Someone who has neither given a name nor been in a room has nothing to come back to. */
export function isBlank({ name, alias }: Pick<SavedPlayer, "name" | "alias">): boolean {
  return !name && !alias;
}

export function saveOthers(players: readonly SavedPlayer[]): void {
  remember("others", players.length > 0 ? JSON.stringify(players) : null);
}

/** The token is written last, because that is what other tabs switch on. */
export function saveCurrent({ token, name, alias, room, card }: SavedPlayer): void {
  if (recall("card") !== null && recall("token") !== token) for (const key of OF_ROUNDS) remember(key, null);
  remember("card", card ? "yes" : null);
  remember("name", name || null);
  remember("alias", alias ?? null);
  remember("room", room ?? null);
  remember("token", token);
}

/** It is made here rather than by the server, so that every tab has the same one at once. */
export function newPlayer(): SavedPlayer {
  const bytes = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32)));
  return { token: btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replace("=", ""), name: "" };
}

/** Null if the server could not be asked. */
async function askServer(request?: RequestInit): Promise<DevicePlayer[] | null> {
  try {
    const response = await fetch(BACKUP, request);
    return response.ok ? ((await response.json()) as { players: DevicePlayer[] }).players : null;
  } catch {
    return null;
  }
}

/** The copy in the server's cookie, which outlives the storage that scripts use. */
export function readBackup(): Promise<DevicePlayer[] | null> {
  return askServer();
}

/** Resolves with those of them who are not erased, under their latest names. */
export function writeBackup(players: readonly DevicePlayer[]): Promise<DevicePlayer[] | null> {
  const body = JSON.stringify({ players: players.map(({ token, name }) => ({ token, name })) });
  return askServer({ method: "PUT", headers: { "Content-Type": "application/json" }, body });
}
