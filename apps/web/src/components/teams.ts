import type { Room } from "@numberhall/protocol";
import type { TeamId } from "@numberhall/rules";
import { t } from "../app/text.ts";
import { TEAM_ART } from "../ui/art.ts";

export function teamName(team: string): string {
  return t("page.teams.name", { team });
}

export function teamColour(id: TeamId): string {
  return TEAM_ART[id][1];
}

export function teamIdOf({ teams }: Room, playerId: string): TeamId | undefined {
  return teams?.find(({ playerIds }) => playerIds.includes(playerId))?.id;
}

/** What to multiply these points by before rounding: as little as keeps apart any two that differ. */
export function scaleFor(points: readonly number[]): number {
  const scales = Math.max(...points) < 100 ? [10, 100] : [1, 10, 100];
  const keepsApart = (scale: number): boolean =>
    new Set(points.map((each) => Math.round(each * scale))).size === new Set(points).size;
  return scales.find(keepsApart) ?? 1000;
}
