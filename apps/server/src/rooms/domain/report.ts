// The host's report: how each person played, over one round or a whole match.

import type { HostReport, ReportRow, ReportTeam } from "@numberhall/protocol";
import {
  accept,
  assess,
  figureNames,
  gameNamed,
  inPlaces,
  inThousandths,
  isLevel,
  needsHelp,
  refuse,
  wholeAccuracy,
  type AnyGame,
  type Decision,
  type GameName,
} from "@numberhall/rules";
import { replayOf, teamTotalsAfter, type FullResult, type Result } from "./results.ts";
import type { RoomState } from "./state.ts";

type Part = Result["players"][number] & Pick<Result, "number" | "game" | "isInLanes">;

const NO_REPORT = refuse("not_found", "error.report.none");

function isGraded({ game, replayId }: Result): boolean {
  return replayId !== undefined && gameNamed(game).grading !== undefined;
}

/** The round with this number, or else the latest, if its moves were graded. */
export function gradedRound({ results }: RoomState, number?: number): Decision<Result> {
  const result = results.findLast((each) => isGraded(each) && each.number === (number ?? each.number));
  return result ? accept(result) : NO_REPORT;
}

/** A round that was not solved counts half, however well it began. */
function standingOf({ accuracy = -1, solved, rounds }: ReportRow): number {
  return accuracy * (1 + solved / rounds.length);
}

function rowOf(latest: Part, parts: readonly Part[]): ReportRow {
  const { playerId, name, tag, joinedAs, teamId } = latest;
  const assessment = assess(parts);
  const figures = figureNames(parts.map(({ game }) => game));
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  return {
    playerId,
    name,
    tag,
    joinedAs,
    teamId,
    rounds: parts.map(({ number }) => number),
    level: parts.findLast(({ isInLanes }) => isInLanes)?.practised?.level,
    solved: parts.filter(({ outcome }) => outcome === "won").length,
    accuracy: wholeAccuracy(assessment),
    ...Object.fromEntries(figures.map((figure) => [figure, sum(parts.map((part) => part[figure] ?? 0))])),
    habit: assessment.habit,
    needsHelp: needsHelp(assessment),
    moves: sum(parts.map(({ moves }) => moves)),
    unfinished: assessment.unfinished,
    timedOut: parts.filter(({ cutShort }) => cutShort === "clock").length,
  };
}

function teamsIn(results: readonly Result[]): ReportTeam[] | undefined {
  const totals = results
    .reduce(teamTotalsAfter, [])
    .map(({ id, points }) => ({ id, points: inThousandths(points) }));
  return totals.length > 0 ? inPlaces(totals, (a, b) => b.points - a.points) : undefined;
}

/** `pause` is awaited after each round, since a match can have 20,000 results. */
export async function reportOn(
  room: RoomState,
  number: number | undefined,
  pause: () => Promise<void>,
): Promise<Decision<HostReport>> {
  const chosen = gradedRound(room, number);
  if (!chosen.ok) return chosen;
  const wholeMatch = room.results.filter((each) => each.match?.number === chosen.value.match?.number);
  const match = wholeMatch.filter(isGraded);
  const partsOf = new Map<string, Part[]>();
  for (const result of number === undefined ? match : [chosen.value]) {
    for (const player of result.players.filter(({ kind }) => !isLevel(kind)))
      partsOf.set(player.playerId, [
        { ...player, number: result.number, game: result.game, isInLanes: result.isInLanes },
        ...(partsOf.get(player.playerId) ?? []),
      ]);
    await pause();
  }
  const rows = [...partsOf.values()].flatMap((parts) =>
    parts[0] ? [rowOf(parts[0], parts.toReversed())] : [],
  );
  return accept({
    rounds: match.map(({ number, game, match, isInLanes }) => ({
      number,
      round: match?.round ?? number,
      game,
      isInLanes,
    })),
    rows: rows.sort((a, b) => Number(b.needsHelp) - Number(a.needsHelp) || standingOf(a) - standingOf(b)),
    teams: teamsIn(number === undefined ? wholeMatch : [chosen.value]),
  });
}

/** One player's part of a graded round, with nothing that says whose it was. */
export function reviewOf(
  name: GameName,
  whole: Pick<FullResult, "replay" | "lanes">,
  playerId: string,
  isProjected = false,
): AnyGame["replay"] | undefined {
  const [game, replay] = [gameNamed(name), replayOf(whole, playerId)];
  const alone = { viewerId: playerId, places: 0, moves: "own", aliasOf: () => "", proof: false } as const;
  return (replay && game.grading && game.showReplay(replay, { ...alone, isProjected })) ?? undefined;
}
