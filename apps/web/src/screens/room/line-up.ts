// Who stands where on the podium, and whom the big screen's standings place.

import { LIMITS, type Room } from "@numberhall/protocol";
import type { TeamId, Title } from "@numberhall/rules";
import { shownName } from "../../app/names.ts";
import { mayBeCut, playerIn, type Named } from "../../components/players.ts";
import { teamName } from "../../components/teams.ts";
import { partsOf } from "../../games/registry.ts";
import { matchPlaces, type Placed } from "./match-places.ts";
import { areRanked, teamRows, teamsOnStage, type TeamRow } from "./teams/standings.ts";

/** Any more names would be too small to read from across a room. */
const MOST_ON_STAGE = 40;
export const MOST_ON_STEPS = 3;

/** Whether the match has standings and a podium. One round has them only if it was played in teams. */
export function hasStandings({ match, teams, challenge }: Room): boolean {
  return !challenge && (match.rounds > 1 || (teams?.some(({ rounds }) => rounds > 0) ?? false));
}

export function isEveryoneListed(room: Room): boolean {
  const [{ players }, { length }] = [room, room.match.standings];
  const isCut = mayBeCut(room, length) && players.length > length;
  return !isCut && room.playerCount === players.length && length < LIMITS.listedPlayers;
}

/** All who may be shown with a place, best first. Where the policy places only a few, it never places the last. */
export function rankedOnStage(room: Room): Placed[] {
  const placed = matchPlaces(room);
  if (room.policy.placesOnStage === undefined) return placed;
  const { placeIn } = partsOf(room.game, "play");
  const inRound = ({ player }: Placed): number =>
    (room.round && placeIn?.(room.round, player.id)) ?? Number.MAX_SAFE_INTEGER;
  const lastPlace = isEveryoneListed(room) ? placed.at(-1)?.place : undefined;
  return (
    placed
      .filter(({ points, place }) => points > 0 && (place === 1 || place !== lastPlace))
      // Among equals the round decides who is shown, so that these agree with the round's own leaders.
      .sort((a, b) => a.place - b.place || inRound(a) - inRound(b))
  );
}

export interface Honoured extends Placed {
  title?: Title;
}

/** A player or a team on the steps. A class may not be told a team's points. */
export interface Step extends Omit<Honoured, "points"> {
  points?: number;
  team?: { id: TeamId; members: Named[] };
}

export interface LineUp {
  /** All who share first place, including any who do not fit. */
  winners: Step[];
  steps: Step[];
  /** The teams that are not on the steps. */
  otherTeams: TeamRow[];
  runnersUp: Honoured[];
  /** Those without a place, in the order of their names. */
  others: Named[];
  /** How many did not fit. */
  more: number;
}

/** Those who share a place stand on the steps together, or not at all. */
function onSteps(placed: readonly Step[]): Step[] {
  const fits = (last: number): boolean => placed.filter(({ place }) => place <= last).length <= MOST_ON_STEPS;
  return placed.filter(({ place, points }) => points !== 0 && (place === 1 || (place <= 3 && fits(place))));
}

/** In a match of teams the steps are theirs, and every player stands beside them. */
function teamLineUp(room: Room): Pick<LineUp, "winners" | "steps" | "otherTeams"> | undefined {
  const teams = teamsOnStage(room);
  if (!areRanked(teams)) return undefined;
  const rows = teamRows(teams.filter(({ rounds }) => rounds > 0));
  const steps = onSteps(
    rows.flatMap(({ id, place, points, finisherIds = [] }) => {
      const members = finisherIds.map((playerId) => playerIn(room, playerId));
      return place
        ? [{ player: { id, name: teamName(id), bot: false }, place, points, team: { id, members } }]
        : [];
    }),
  );
  const otherTeams = rows.filter(({ id }) => steps.every(({ team }) => team?.id !== id));
  return { winners: steps.filter(({ place }) => place === 1), steps, otherTeams };
}

export function lineUp(room: Room): LineUp {
  const { players, playerCount, match, policy } = room;
  const ranked = rankedOnStage(room);
  const winners = ranked.filter(({ place, points }) => place === 1 && points > 0);
  const placed = ranked
    .slice(0, Math.min(MOST_ON_STAGE, Math.max(winners.length, policy.placesOnStage ?? Infinity)))
    .map((row) => ({ ...row, title: match.titles?.find(({ playerId }) => playerId === row.player.id) }));
  const teams = teamLineUp(room);
  const steps = teams ? [] : onSteps(placed);
  const everyone = new Map<string, Named>(
    [...matchPlaces(room).map(({ player }) => player), ...players].map((player) => [player.id, player]),
  );
  const total = players.length < playerCount ? playerCount : everyone.size;
  for (const { player } of placed) everyone.delete(player.id);
  const others = [...everyone.values()]
    .sort((a, b) => shownName(a).localeCompare(shownName(b)))
    .slice(0, MOST_ON_STAGE - placed.length);
  const more = total - placed.length - others.length;
  return { winners, steps, otherTeams: [], runnersUp: placed.slice(steps.length), others, more, ...teams };
}
