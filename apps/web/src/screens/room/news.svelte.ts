import type { Room } from "@numberhall/protocol";
import { shownName } from "../../app/names.ts";
import { toast } from "../../app/notices.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { t } from "../../app/text.ts";
import { strangersIn } from "../../components/players.ts";
import { partsOf } from "../../games/registry.ts";
import { seekRival } from "./leave.ts";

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
export function reportNews(): void {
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
