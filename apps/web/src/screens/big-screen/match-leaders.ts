import { LIMITS, type Room } from "@numberhall/protocol";
import { t } from "../../app/text.ts";
import { RANKED, type Leader } from "../../components/big-screen/leader.ts";
import { partsOf } from "../../games/registry.ts";
import { matchPlaces, type Placed } from "../room/match-places.ts";

interface MatchLeaders {
  leaders: Leader[];
  /** A line for those who have as many points as the last of the leaders, but do not fit. */
  level: string | null;
}

/** Whoever is last is left out, which can be told only when the view lists everyone. A podium names all who came first. */
export function matchLeaders(room: Room, isPodium = false): MatchLeaders {
  const placed = matchPlaces(room);
  const allListed =
    room.playerCount === room.players.length && room.match.standings.length < LIMITS.listedPlayers;
  const { placeIn } = partsOf(room.game, "play");
  const inRound = ({ player }: Placed): number =>
    (room.round && placeIn?.(room.round, player.id)) ?? Number.MAX_SAFE_INTEGER;
  const lastPlace = allListed ? placed.at(-1)?.place : undefined;
  const ranked = placed
    .filter(({ points, place }) => points > 0 && (place === 1 || place !== lastPlace))
    // Among equals the round decides who is shown, so that these five agree with the round's podium.
    .sort((a, b) => a.place - b.place || inRound(a) - inRound(b));
  const named = Math.max(RANKED, isPodium ? ranked.findLastIndex(({ place }) => place === 1) + 1 : 0);
  const fifth = ranked[RANKED - 1];
  const tied = ranked.slice(named).filter(({ place }) => place === fifth?.place).length;
  return {
    leaders: ranked
      .slice(0, named)
      .map(({ player, place, points }) => ({ player, place, detail: t("page.match.points", { points }) })),
    level:
      fifth && tied > 0
        ? t("page.bigScreen.level", { counted: allListed, tied, points: fifth.points })
        : null,
  };
}
