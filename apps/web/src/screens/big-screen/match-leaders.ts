import type { Player, Room } from "@numberhall/protocol";
import { t } from "../../app/text.ts";
import { RANKED, type Leader } from "../../components/big-screen/leader.ts";
import { partsOf } from "../../games/registry.ts";
import { matchPlaces } from "../room/match-places.ts";

/** The match's leaders, and a line for those level with the last of them. Whoever is last is left out. */
export function matchLeaders(room: Room): { leaders: Leader[]; level: string | null } {
  const { players, playerCount } = room;
  // Among equals the round decides who is shown, so that these five agree with the round's podium.
  const { placeIn } = partsOf(room.game, "bigScreen");
  const inRound = ({ id }: Player): number => (room.round && placeIn?.(room.round, id)) ?? playerCount;
  const placed = matchPlaces([...players].sort((a, b) => inRound(a) - inRound(b)));
  const allListed = playerCount === players.length;
  const lastPlace = allListed ? placed.at(-1)?.place : undefined;
  const ranked = placed
    .filter(({ player, place }) => player.points > 0 && (place === 1 || place !== lastPlace))
    .map((row) => ({ ...row, detail: t("page.match.points", { points: row.player.points }) }));
  const fifth = ranked[RANKED - 1];
  const tied = ranked.slice(RANKED).filter(({ place }) => place === fifth?.place).length;
  const level =
    fifth && tied > 0
      ? t("page.bigScreen.level", { counted: allListed, tied, points: fifth.player.points })
      : null;
  return { leaders: ranked.slice(0, RANKED), level };
}
