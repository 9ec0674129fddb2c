// Who is on a race's stage, and how much it tells of each. The pictures get nothing else, so they can give nothing else away.
import type { GuessRound, RoomOf } from "@numberhall/protocol";
import { CLOSEST, type Standing } from "@numberhall/rules/guess";
import { isDiscreet, playerIn, type Named } from "../../../components/players.ts";
import { isScript, lanesOf, type Lane } from "../standings.ts";

export const LEADERS = 5;
const MOST_RUNNERS = 48;
/** More than this many are not all friends, so nobody's miss or slowness is shown. */
export const CROWD = 12;

export interface Runner extends Omit<Standing, "playerId" | "closeness"> {
  key: string;
  /** Missing for someone who is not named. */
  player?: Named;
  /** From 0 to 1. */
  progress: number;
}

/** A round is played, and then its result unfolds. */
export type Beat = "playing" | "drumroll" | "truth" | "winner";

export interface Scene {
  beat: Beat;
  runners: Runner[];
  /** How many more there would be, if there were room. */
  more: number;
  /** The first five, and all who share first place. Never everyone, or the final row would name who came last. */
  leaders: Lane[];
  /** A secret that everyone shared, once it is out. */
  secret?: number;
}

/** Once only the slowest fifth are left, the stage would single them out. */
export function onlyStragglersLeft({ racing, done }: Pick<GuessRound, "racing" | "done">): boolean {
  return racing > 1 && racing - done <= Math.max(1, Math.floor(racing / 5));
}

export function leadersOf(room: RoomOf<"guess">, round: GuessRound): Lane[] {
  const finishers = lanesOf(room, round).filter(({ place }) => place);
  // Scripts have places of their own, which would clash with everyone else's.
  const placed = finishers.every(isScript) ? finishers : finishers.filter((lane) => !isScript(lane));
  return placed.filter(({ place }, index) => place === 1 || index < Math.min(LEADERS, round.racing - 1));
}

/** At a shared secret only the number of guesses is public, so each of them is a step. */
function progressOf({ status, closeness, attempts, found }: Standing, { maxAttempts }: GuessRound): number {
  if (closeness !== undefined) return closeness / CLOSEST;
  if (found !== undefined) return 0;
  return status === "won" ? 1 : attempts / maxAttempts;
}

/** Those who are not among the leaders, sorted so that no figure on the stage stays one person. */
function unnamed(round: GuessRound, leaders: readonly Lane[], count: number): Runner[] {
  const others = round.standings
    .filter(({ playerId }) => !leaders.some((leader) => leader.playerId === playerId))
    .map((row) => ({ attempts: row.attempts, progress: progressOf(row, round), won: row.status === "won" }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.progress - a.progress || b.attempts - a.attempts);
  return Array.from({ length: count }, (_, index) => {
    const hasWon = index < round.solved - leaders.length;
    const { attempts = 0, progress = 0 } = { ...others[index] };
    return {
      key: `unnamed ${index}`,
      status: hasWon ? "won" : "guessing",
      attempts,
      progress: hasWon ? 1 : progress,
    };
  });
}

export function sceneOf(room: RoomOf<"guess">, round: GuessRound, beat: Beat): Scene {
  const leaders = leadersOf(room, round);
  const [isSprint, isOut] = [round.variant === "sprint", beat === "truth" || beat === "winner"];
  const [discreet, isCrowd] = [isDiscreet(room), round.racing > CROWD];
  const leads = ({ playerId }: Standing): boolean => leaders.some((leader) => leader.playerId === playerId);
  const onlyFinishers = !isSprint && (beat !== "playing" || onlyStragglersLeft(round));

  const named = (row: Standing): Runner => ({
    key: row.playerId,
    player: playerIn(room, row.playerId),
    status: isCrowd && row.status === "out" ? "guessing" : row.status,
    attempts: row.attempts,
    progress: progressOf(row, round),
    found: row.found,
    // The places that the last finisher may have changed are the end of the reveal.
    place: leads(row) && (beat === "playing" || beat === "winner") ? row.place : undefined,
    secret: isOut ? row.secret : undefined,
    lieAt: isOut ? row.lieAt : undefined,
  });

  let runners: Runner[];
  let total = onlyFinishers ? round.solved : round.racing;
  if (discreet) {
    if (isSprint || beat !== "playing") total = room.you.calm && !isSprint ? round.solved : leaders.length;
    // In order of joining, so that an overtaking moves nobody sideways.
    const rows = [...round.standings, ...(round.formerStandings ?? [])].filter(leads);
    runners = [...rows.map(named), ...unnamed(round, leaders, Math.min(total, MOST_RUNNERS) - rows.length)];
  } else {
    const former = round.formerStandings ?? [];
    // Whoever has gone stays only if they found their secret.
    const rows = [...round.standings, ...former.filter(({ status }) => status === "won")];
    const shown = isCrowd && onlyFinishers ? rows.filter(({ status }) => status === "won") : rows;
    if (shown === rows) total = round.racing - former.filter(({ status }) => status !== "won").length;
    const seats = new Set(
      [...shown.filter(leads), ...shown.filter((row) => !leads(row))].slice(0, MOST_RUNNERS),
    );
    runners = shown.filter((row) => seats.has(row)).map(named);
  }
  const more = Math.max(0, total - Math.min(runners.length, MOST_RUNNERS));
  // An empty stage would look broken.
  if (runners.length === 0)
    runners = unnamed({ ...round, standings: [], solved: 0 }, [], Math.min(round.racing, LEADERS));
  const secret = isOut && round.secrets === "shared" ? round.secret : undefined;
  return { beat, runners: runners.slice(0, MOST_RUNNERS), more, leaders, secret };
}
