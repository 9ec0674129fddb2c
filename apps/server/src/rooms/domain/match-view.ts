// What a view shows of the match.

import { rulesText } from "@numberhall/messages";
import { LIMITS, type Match, type MatchStanding } from "@numberhall/protocol";
import { findById, titlesOf, type Audience, type Title } from "@numberhall/rules";
import { rankingFor } from "./ranking.ts";
import { characterIn } from "./characters.ts";
import { hasLeft, isEndless, matchLength, turnsPerPlayer } from "./match.ts";
import { clipName, recordedName } from "./members.ts";
import type { MatchTotal } from "./results.ts";
import { missingRivals } from "./rounds.ts";
import { resultsOfMatch, type RoomState } from "./state.ts";

/** In a list that is longer than this, names are clipped so that a view stays small. */
export const CROWD = 40;

const knownTitles = new WeakMap<RoomState["results"], Map<string, Title>>();

/** A podium is shown through many reactions and arrivals, and its titles are worked out once. */
export function titleOf(room: RoomState, id: string): Title | undefined {
  const { match, results } = room;
  if (!match.over || !match.kinds) return undefined;
  let titles = knownTitles.get(results);
  if (!titles) {
    const earned = titlesOf(resultsOfMatch(room).map(({ players }) => players));
    knownTitles.set(results, (titles = new Map(earned.map((title) => [title.playerId, title]))));
  }
  return titles.get(id);
}

export function seesPlace(room: RoomState, audience: Audience, id: string): boolean {
  const { places, viewerId } = audience;
  if (places === Infinity || id === viewerId) return true;
  return rankingFor(room, audience)
    .slice(0, places)
    .some((total) => total.id === id);
}

function standingView(room: RoomState, total: MatchTotal): MatchStanding {
  const { id: playerId, kind, points, gained, place } = total;
  const { name, tag } = recordedName(room, total);
  const crowded = room.match.standings.length > CROWD;
  const [shown, left] = [crowded ? clipName(name) : name, hasLeft(room, playerId) || undefined];
  const character = characterIn(room, total);
  return { playerId, name: shown, tag, character, bot: kind !== "person", points, gained, place, left };
}

export function matchView(room: RoomState, audience: Audience): Match {
  const { match, round } = room;
  const ranking = rankingFor(room, audience);
  const [seen, own] = [ranking.slice(0, audience.places), findById(ranking, audience.viewerId)];
  if (own && !seen.includes(own)) seen.push(own);
  return {
    round: match.round,
    rounds: matchLength(room),
    turns: turnsPerPlayer(room),
    endless: isEndless(room) || undefined,
    over: match.over,
    intro: round?.intro && rulesText(round.intro),
    introMessage: round?.intro,
    kind: match.kinds?.at(-1),
    titles:
      match.over && match.kinds
        ? seen.slice(0, CROWD).flatMap(({ id }) => titleOf(room, id) ?? [])
        : undefined,
    level: round?.level,
    nextAt: match.nextAt,
    waitingFor: missingRivals(room)[0]?.id,
    againIds: match.againIds,
    standings: seen.slice(0, LIMITS.listedPlayers).map((total) => standingView(room, total)),
  };
}
