import { commitmentOf } from "../../core/commitment.ts";
import { EVERYONE, type Audience, type ReplayAudience } from "../../core/game.ts";
import { liesIf, type Guess } from "./board.ts";
import { awaited, latestAnswer, nextTurn, seatOf, type Bluff, type Ending, type Stage } from "./round.ts";
import { pointsOf, seatsOf } from "./scoring.ts";

/** How a round came out. It is the same in the results and in the replay. */
export interface Reveal {
  keeperId: string;
  guesses: readonly Guess[];
  ending?: Ending;
  /** Before `results`, only the keeper has it. It is missing if they never chose one. */
  secret?: number;
  salt?: string;
  commitment?: string;
  /** The attempt whose answer was the lie, if there was one. */
  lieAt?: number;
  /** The right calls first. A view lists only so many. `after` is how many guesses had been made by then. */
  calls?: { playerId: string; attempt: number; after?: number }[];
  /** How many called the lie, and how many a true answer. */
  callCounts?: { right: number; wrong: number };
  /** Those who scored, best first. */
  scores?: { playerId: string; points: number }[];
}

export interface SharedBluff extends Omit<Reveal, "secret" | "salt"> {
  stage: Stage;
  /** Whose guess is awaited, and whose comes after that. */
  turn: string | null;
  nextId: string | null;
  /** The keeper has left, and every answer from here on is true. */
  keeperGone: boolean;
}

export interface OwnBluff extends Pick<Reveal, "secret" | "salt"> {
  endsAt: number | null;
  role: "keeper" | "guesser" | "out" | "watcher";
  /** For the keeper: 1 while they can lie, and then 0. Both are one character, so the message's size tells nothing. */
  liesLeft?: number;
  /** The attempt that the viewer called. */
  call?: number;
  /** The attempt that they could call now. */
  callable?: number;
  points?: number;
}

export interface BluffReplay extends Reveal {
  game: "bluff";
  proofId?: string;
  number?: number;
}

const LISTED = 50;

type Verdict = Pick<Reveal, "ending" | "lieAt" | "calls" | "callCounts" | "scores">;

function verdictOf(round: Bluff): Verdict {
  const calls = round.guessers.flatMap(({ id, call, calledAfter }) =>
    call ? [{ playerId: id, attempt: call, after: calledAfter }] : [],
  );
  const right = calls.filter(({ attempt }) => attempt === round.lieAt);
  const wrong = calls.filter(({ attempt }) => attempt !== round.lieAt);
  return {
    ending: round.ended ?? undefined,
    lieAt: round.lieAt ?? undefined,
    calls: [...right, ...wrong],
    callCounts: { right: right.length, wrong: wrong.length },
    scores: seatsOf(round)
      .map((seat) => ({ playerId: seat.id, points: pointsOf(round, seat) }))
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points),
  };
}

/** A call earns points, so it is shown only for someone whose points are. */
function shownTo(
  { viewerId, places }: Audience,
  { calls = [], scores = [] }: Verdict,
  most: number,
): Verdict {
  const shown = new Set([viewerId, ...scores.slice(0, places).map(({ playerId }) => playerId)]);
  const isShown = ({ playerId }: { playerId: string }): boolean => places === Infinity || shown.has(playerId);
  return { calls: calls.filter(isShown).slice(0, most), scores: scores.filter(isShown).slice(0, most) };
}

export function sharedBluff(round: Bluff, audience = EVERYONE): SharedBluff {
  const { keeper, stage, guesses, secret, ended } = round;
  const verdict = ended && verdictOf(round);
  return {
    keeperId: keeper.id,
    stage,
    turn: (stage === "guessing" && awaited(round)?.id) || null,
    nextId: (!ended && round.guessers[nextTurn(round)]?.id) || null,
    keeperGone: keeper.withdrawn !== undefined,
    guesses,
    commitment: secret?.commitment,
    ...(verdict && { ...verdict, ...shownTo(audience, verdict, LISTED) }),
  };
}

export function ownBluff(round: Bluff, viewerId: string): OwnBluff {
  const seat = seatOf(round, viewerId);
  const keeps = viewerId === round.keeper.id;
  const role = !seat ? "watcher" : seat.withdrawn ? "out" : keeps ? "keeper" : "guesser";
  const hasCall = !seat?.call || (round.settings.calls === "movable" && seat.call !== latestAnswer(round));
  return {
    endsAt: round.clock?.endsAt ?? null,
    role,
    secret: keeps || round.ended ? round.secret?.value : undefined,
    salt: round.ended ? round.secret?.salt : undefined,
    liesLeft: keeps ? Number(round.lieAt === null) : undefined,
    call: seat?.call,
    callable: (role === "guesser" && !round.ended && hasCall && latestAnswer(round)) || undefined,
    points: seat && round.ended ? pointsOf(round, seat) : undefined,
  };
}

export function bluffReplay(round: Bluff): BluffReplay {
  const { proofId, number, keeper, guesses, secret } = round;
  const { value, salt, commitment } = secret ?? {};
  return {
    game: "bluff",
    proofId,
    number,
    keeperId: keeper.id,
    guesses,
    secret: value,
    salt,
    commitment,
    ...verdictOf(round),
  };
}

/** The whole room played on one board, so everyone sees the guesses. */
export function showBluff(replay: BluffReplay, audience: ReplayAudience): BluffReplay {
  const { game, proofId, number, keeperId, guesses, ending, secret, salt, commitment, lieAt } = replay;
  const { aliasOf, proof, moves, places } = audience;
  const { calls, scores } = shownTo({ ...audience, places: moves === "all" ? places : 0 }, replay, Infinity);
  const aliased = <Row extends { playerId: string }>(rows: readonly Row[] = []): Row[] =>
    rows.map((row) => ({ ...row, playerId: aliasOf(row.playerId) }));
  return {
    game,
    number,
    keeperId: aliasOf(keeperId),
    guesses: aliased(guesses),
    ending,
    secret,
    lieAt,
    calls: aliased(calls),
    callCounts: replay.callCounts,
    scores: aliased(scores),
    ...(proof && { proofId, salt, commitment }),
  };
}

/** Whether the secret is the one that was committed to, every hit was announced, and only the admitted lie was false. */
export function isFair(
  proofId: string,
  number: number,
  { secret, salt, guesses, lieAt }: Reveal,
  commitment: string,
): boolean {
  if (secret === undefined || salt === undefined) return false;
  return (
    commitmentOf(proofId, number, secret, salt) === commitment &&
    guesses.every(({ value, feedback }) => (value === secret) === (feedback === "correct")) &&
    liesIf(secret, guesses).join() === String(lieAt ?? "")
  );
}
