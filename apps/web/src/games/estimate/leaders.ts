import type { EstimateRound, Room } from "@numberhall/protocol";
import type { Standing } from "@numberhall/rules/estimate";
import { t } from "../../app/text.ts";
import { countsAccuracy } from "../../components/players.ts";
import { placed } from "../../components/standings.ts";

const NAMED = 5;

/** A round's points on the scale of the room's match. */
export function roundPoints(room: Room, { questions }: EstimateRound, points: number): number {
  return countsAccuracy(room) ? Math.round(points / questions) : points;
}

/** What one answer earned. */
export function gainText(room: Room, points: number): string {
  return countsAccuracy(room)
    ? t("page.guess.accuracy.percent", { accuracy: points })
    : t("page.match.gained", { gained: points });
}

/** Those whom a screen that everyone sees may name. Among pupils, whoever is last is never one of them. */
export function leadersOf(round: EstimateRound): (Standing & { place: number })[] {
  const rows = placed(round);
  const answered = Math.max(0, ...round.reveals.map(({ count }) => count));
  const last = round.company === "pupils" && rows.length >= answered ? rows.at(-1)?.place : undefined;
  return rows.filter(({ place, points }) => points > 0 && (place === 1 || place !== last)).slice(0, NAMED);
}
