// Leaving a room, losing the connection to it, and seeing others leave.

import type { Room } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import { shownName } from "../../app/names.ts";
import { toast } from "../../app/notices.svelte.ts";
import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { refusalText, t } from "../../app/text.ts";
import { ownGroup } from "../../components/membership.svelte.ts";
import { strangersIn } from "../../components/players.ts";
import { partsOf } from "../../games/registry.ts";
import { playWithAnyone } from "../home/entrances.ts";

/** Gives up the seat and goes home, or to the room's group, without waiting for the answer, so that the join form never flashes by. */
export async function leaveRoom(code: string): Promise<void> {
  const group = session.room && ownGroup(session.room);
  const leaving = session.ask("room:leave", { code });
  session.device.change({ room: undefined });
  router.go(group ? `g/${group.id}` : "");
  await leaving;
}

async function seekRival(game: GameName, nameInRoom: string): Promise<void> {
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

function explainAbsence(before: Room, after: Room | null): void {
  if (!after) {
    if (!before.public || before.phase !== "lobby") return;
    toast(t("page.connection.lostQueue"));
    void seekRival(before.game, before.you.name);
  } else if (before.phase !== "results" && partsOf(before.game, "play").stake(before)) {
    if (after.phase === "results" || after.round?.number !== before.round?.number)
      toast(t("page.connection.missedEnd"));
  }
}

function reportLeavers(before: Room, after: Room): void {
  const stayed = new Set(strangersIn(after).map(({ id }) => id));
  const leaver = strangersIn(before).find(({ id }) => !stayed.has(id));
  if (leaver && before.round) toast(t("page.rivals.left", { name: shownName(leaver) }));
}

/** While a component lives, tells the player what the room's screen would not: what they missed, and who has left. */
export function watchPresence(): void {
  $effect(() => {
    const { client } = session;
    let before = client.room;
    let wasCutOff = false;
    const stops = [
      client.on("status", (status) => {
        wasCutOff ||= status === "reconnecting";
        // A server that was only waiting for its store sends nothing by itself.
        if (wasCutOff && status === "online") client.wake();
      }),
      client.on("room", (after) => {
        if (before && after?.code === before.code) reportLeavers(before, after);
        // A player who goes to another screen while offline has not lost their place.
        if (before && wasCutOff && client.status === "online") explainAbsence(before, after);
        before = after;
        wasCutOff = false;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });
}
