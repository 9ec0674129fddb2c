import type { System } from "../plan.ts";
import type { Enter } from "./player.ts";
import { enterFloor, enterNumberhall } from "./socket-players.ts";

export async function clientOf(system: System): Promise<Enter> {
  if (system === "floor") return enterFloor;
  if (system !== "colyseus" && system !== "boardgame") return enterNumberhall;
  const url = new URL(`../peers/${system}/client.mjs`, import.meta.url);
  return ((await import(url.href)) as { enter: Enter }).enter;
}
