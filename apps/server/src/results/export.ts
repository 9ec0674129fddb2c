import { rulesText } from "@numberhall/messages";
import { shownName } from "@numberhall/protocol";
import {
  figureNames,
  GAME_NAMES,
  gameNamed,
  inThousandths,
  STAND_IN,
  type CutShort,
} from "@numberhall/rules";
import type { Attendee, FullResult, PlayerResult, Result } from "../rooms/domain/results.ts";

const FIGURES = figureNames(GAME_NAMES);

const RESULT_COLUMNS = [
  "round",
  "endedAt",
  "game",
  "playerId",
  "name",
  "bot",
  "outcome",
  "place",
  "moves",
  "timeMs",
  "points",
  "match",
  "matchRound",
  "ending",
  "rival",
  "joinedAs",
  "guesses",
  "accuracy",
  ...FIGURES,
] as const;
const TEAM_COLUMNS = ["team", "teamPoints", "countsForTeam"] as const;

const LANE_COLUMNS = ["topic", "level"] as const;

/** A room that never played in teams, or in lanes, has no columns for them. */
export function resultColumns(results: readonly Result[]): readonly string[] {
  return [
    ...RESULT_COLUMNS,
    ...(results.some(({ teams }) => teams) ? TEAM_COLUMNS : []),
    ...(results.some(({ isInLanes }) => isInLanes) ? LANE_COLUMNS : []),
  ];
}

type ResultRow = Record<string, string | number | boolean | null>;

/** Like `outcome`, these are values that scripts compare, and so are not translated. */
const ENDINGS: Record<CutShort, string> = {
  clock: "timed out",
  stopped: "stopped",
  resigned: "gave up",
  left: "left",
  away: "away",
  removed: "removed",
};
const ABSENT = { outcome: "unfinished", moves: 0, points: 0 } as const;

export function rowsOf(
  { number, at, game, match, players, absent = [], teams = [] }: Result,
  guesses?: ReadonlyMap<string, string>,
): ResultRow[] {
  const endedAt = new Date(at).toISOString();
  const names = new Map(players.map((player) => [player.playerId, shownName(player)]));
  names.set(STAND_IN.id, rulesText("rules.replay.computer", { level: STAND_IN.kind }));
  const teamPoints = new Map<string | undefined, number>(
    teams.map(({ id, points }) => [id, inThousandths(points)]),
  );
  const counted = new Set(teams.flatMap(({ playerIds }) => playerIds));
  const row = (player: PlayerResult & Attendee, ending: string): ResultRow => ({
    round: number,
    endedAt,
    game,
    playerId: player.playerId,
    name: shownName(player) || null,
    bot: player.kind !== "person",
    outcome: player.outcome,
    place: player.place ?? null,
    moves: player.moves,
    timeMs: player.timeMs ?? null,
    points: player.points,
    match: match?.number ?? null,
    matchRound: match?.round ?? null,
    ending,
    rival: names.get(player.rivalId ?? "") || null,
    joinedAs: player.joinedAs ?? (player.name || null),
    guesses: guesses?.get(player.playerId) || null,
    accuracy: player.accuracy ?? null,
    ...Object.fromEntries(FIGURES.map((figure) => [figure, player[figure] ?? null])),
    team: player.teamId ?? null,
    teamPoints: teamPoints.get(player.teamId) ?? null,
    countsForTeam: player.teamId ? counted.has(player.playerId) : null,
    topic: player.practised?.topic ?? null,
    level: player.practised?.level ?? null,
  });
  return [
    ...players.map((player) => row(player, player.cutShort ? ENDINGS[player.cutShort] : player.outcome)),
    ...absent.map((pupil) => row({ ...pupil, ...ABSENT }, "absent")),
  ];
}

/** The host's export has a row for each player in each round. `pause` is awaited after each round. */
export async function* resultPages(
  results: readonly Result[],
  wholeOf: (result: Result) => Promise<FullResult | null>,
  pause: () => Promise<void>,
): AsyncGenerator<ResultRow[]> {
  for (const result of results) {
    const { grading } = gameNamed(result.game);
    const whole = grading && (await wholeOf(result));
    const texts = whole && (whole.lanes ?? [whole]).flatMap(({ replay }) => [...grading.movesText(replay)]);
    yield rowsOf(result, texts ? new Map(texts) : undefined);
    await pause();
  }
}
