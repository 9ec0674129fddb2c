import type { Room } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import { toast } from "../../app/notices.svelte.ts";
import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { refusalText, t } from "../../app/text.ts";
import { partsOf } from "../../games/registry.ts";
import { playWithAnyone } from "../home/entrances.ts";

/** Gives up the seat and goes home, or to the room's group, without waiting for the answer, so that the join form never flashes by. */
export async function leaveRoom(code: string): Promise<void> {
  const group = session.room?.group;
  const leaving = session.ask("room:leave", { code });
  session.device.change({ room: undefined });
  router.go(group ? `g/${group.id}` : "");
  await leaving;
}

export async function seekRival(game: GameName, nameInRoom: string): Promise<void> {
  const { client } = session;
  const name = await session.currentName();
  // The player was erased meanwhile, and whoever is new on this device must not get their name.
  if (client !== session.client) return;
  const entry = await playWithAnyone(game, name || nameInRoom);
  if (!entry.ok) toast(refusalText(entry.error));
}

export async function findNewRival({ code, game, you }: Room): Promise<void> {
  await leaveRoom(code);
  await seekRival(game, you.name);
}

/** What the viewer would give up by leaving or by only watching, if anything. */
export function stakeWarning(room: Room): string | undefined {
  const stake = partsOf(room.game, "play").stake(room);
  return stake ? t("page.room.stake", { stake }) : undefined;
}
