// What a view shows of the teams, and how much of that a class can be told.

import { LIMITS, type Team, type TeamsShown } from "@numberhall/protocol";
import {
  EVERYONE,
  findById,
  inPlaces,
  inThousandths,
  isLevel,
  TEAM_IDS,
  type IsPlaced,
  type TeamId,
} from "@numberhall/rules";
import { rankingFor } from "./ranking.ts";
import { policyOf } from "./policy.ts";
import { teamInRound, teamOf } from "./teams.ts";
import type { Result } from "./results.ts";
import { resultsOfMatch, runningRound, type Member, type RoomState, type Seated } from "./state.ts";

/** A pupil knows their own points, so it takes three for each of the others to have someone to hide behind. */
const COVER = 3;

type Part = Result["players"][number];

/** Whether two of these have different points, whichever of them the viewer is. Those two could then be swapped unseen. */
function areMixed(parts: readonly Part[]): boolean {
  const ids = new Set(parts.map(({ playerId }) => playerId));
  // A pupil knows their rival's points too, and those of their table.
  const apart = parts.filter(({ rivalId = "" }) => !ids.has(rivalId));
  const shared = new Set(apart.flatMap(({ restsOnOthers, points }) => (restsOnOthers ? [points] : [])));
  const scores = [
    ...shared,
    ...apart.flatMap(({ restsOnOthers, points }) => (restsOnOthers ? [] : [points])),
  ];
  scores.sort((a, b) => a - b);
  return scores.length >= COVER && scores[0] !== scores.at(-2) && scores[1] !== scores.at(-1);
}

/** Those of a round whom its own first places do not show. */
function belowFirst({ players }: Result, places: number, isPlaced: IsPlaced = () => true): Part[] {
  const ranked = inPlaces(
    players.flatMap((part) => (isPlaced(part.playerId) ? [{ part }] : [])),
    ({ part: a }, { part: b }) => b.points - a.points || (a.place ?? 0) - (b.place ?? 0),
  );
  const first = new Set(ranked.flatMap(({ part, place }) => (place > places ? [] : [part])));
  return players.filter((part) => !first.has(part));
}

function workOutShown(room: RoomState, places: number): TeamsShown {
  const { standings, over, teams = [] } = room.match;
  const leaders = new Set(
    rankingFor(room, EVERYONE)
      .slice(0, places)
      .map(({ id }) => id),
  );
  const rounds = resultsOfMatch(room).map((result) => ({
    result,
    below: over ? belowFirst(result, places, policyOf(room).placedFor(EVERYONE)) : [],
  }));
  // A bot has nothing to hide, and hides nobody, since its way of playing is known.
  const isPerson = (id: string): boolean => !isLevel(findById(standings, id)?.kind ?? "person");
  const covers = teams.map(({ id, rounds: played }) => {
    const counted = rounds.map(
      ({ result }) => new Set(findById(result.teams ?? [], id)?.playerIds.filter(isPerson)),
    );
    const people = [...new Set(counted.flatMap((ids) => [...ids]))];
    const isMixed = rounds.some(({ below }, index) =>
      areMixed(below.filter(({ playerId }) => counted[index]?.has(playerId) && !leaders.has(playerId))),
    );
    return {
      played,
      people: people.length,
      hidden: people.filter((each) => !leaders.has(each)).length,
      isMixed,
    };
  });
  const hiding = covers.filter(({ hidden }) => hidden > 0);
  // Before the end, whoever climbs into the first places later would give away their team-mates' earlier points.
  if (hiding.every(({ isMixed }) => isMixed)) return "points";
  if (hiding.every(({ hidden }) => hidden >= COVER)) return "places";
  // One round can have so few possible scores that losing it tells which of them a lone pupil had.
  const isBlurred = hiding.every(
    ({ people, hidden, played }) => hidden >= COVER || (people >= COVER && played > 1),
  );
  return isBlurred ? "winner" : "nothing";
}

const knownShown = new WeakMap<
  RoomState["match"]["standings"],
  { calm: RoomState["calm"]; shown: TeamsShown }
>();

/**
 * How much of the teams' standings can go to someone who may know the points of only the first `places`. A team's place
 * tells that it did better than another as a whole, but unlike a mean it is no figure to subtract from.
 */
export function teamsShownWith(room: RoomState, places: number): TeamsShown {
  // Each round, and the end of the match, makes new standings.
  const [{ standings }, { calm }] = [room.match, room];
  if (places === 0 || calm?.all) return "nothing";
  const known = knownShown.get(standings);
  const shown = known?.calm === calm ? known.shown : workOutShown(room, places);
  knownShown.set(standings, { calm, shown });
  return shown;
}

function finishersOf({ match, members }: RoomState): Member[] | undefined {
  if (!match.over || !match.teams) return undefined;
  return members.filter(({ id }) => findById(match.standings, id)?.teamId).slice(0, LIMITS.listedPlayers);
}

/** With nothing hidden. Neither the order of the teams nor that of their members follows from any points. */
export function teamsView(
  room: RoomState,
  players: readonly Seated[],
  listed: readonly Seated[],
): Team[] | undefined {
  const { options, match } = room;
  if (options.teams === 0) return undefined;
  const totals = TEAM_IDS.flatMap((id, index) => {
    const total = findById(match.teams ?? [], id);
    return total || index < options.teams
      ? [{ ...total, id, points: inThousandths(total?.points ?? 0) }]
      : [];
  });
  const finishers = finishersOf(room);
  return totals.map(({ id, points, gained, rounds = 0 }) => ({
    id,
    playerIds: listed.flatMap((member) => (member.teamId === id ? [member.id] : [])),
    playerCount: players.filter(({ teamId }) => teamId === id).length,
    rounds,
    points,
    gained: gained && inThousandths(gained),
    place: 1 + totals.filter((other) => other.points > points).length,
    finisherIds: finishers?.flatMap((member) =>
      findById(match.standings, member.id)?.teamId === id ? [member.id] : [],
    ),
  }));
}

/** The team that the running round counts for, or that they finished the match in, if that is not theirs now. */
export function playedFor(room: RoomState, member: Seated): TeamId | undefined {
  if (room.options.teams === 0) return undefined;
  const round = runningRound(room);
  const finished = room.match.over ? findById(room.match.standings, member.id)?.teamId : undefined;
  const teamId = round ? member.role === "player" && teamInRound(room, round, member.id) : finished;
  return teamId && teamId !== teamOf(room, member) ? teamId : undefined;
}
