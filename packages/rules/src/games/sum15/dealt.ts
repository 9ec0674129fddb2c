// Boards of twelve tiles and a target of their own: how one is drawn, and how it is solved.

import { between, shuffled, type Random } from "../../core/random.ts";

/** Exactly three of the tiles must add up to the target. */
export interface Dealt {
  /** In rising order. */
  readonly tiles: readonly number[];
  readonly target: number;
}

export const DEALT_TILES = 12;
const HIGHEST_TILE = 20;
const TARGETS = { min: 20, max: 40 };
const FEWEST_SETS = 7;
/** Of the 132 ways to open and reply, at least this many must lose for the one who replies. */
const LOSING_REPLIES = 44;

const FULL = (1 << DEALT_TILES) - 1;
/** A win scores this less the number of the move that makes it. */
const HORIZON = DEALT_TILES + 1;
/** Bounds are stored with this added, so that 0 is free to mean unknown. */
const BIAS = 32;

/** Each winning set, as a bit for the place of each of its tiles. */
export function setsOf({ tiles, target }: Dealt): number[] {
  return tiles.flatMap((first, a) =>
    tiles.flatMap((second, b) => {
      const c = tiles.indexOf(target - first - second);
      return a < b && b < c ? [(1 << a) | (1 << b) | (1 << c)] : [];
    }),
  );
}

/** Alpha-beta search that remembers the bounds it has found. It holds one board at a time, since its tables take a megabyte. */
class Solver {
  #key = "";
  #sets: number[] = [];
  readonly #lower = new Uint8Array(3 ** DEALT_TILES);
  readonly #upper = new Uint8Array(3 ** DEALT_TILES);
  /** A hand's bits read as a number in base three, so that two hands make one index. */
  readonly #ternary = new Uint32Array(FULL + 1);

  constructor() {
    for (let hand = 1; hand <= FULL; hand++)
      this.#ternary[hand] = (this.#ternary[hand >> 1] ?? 0) * 3 + (hand & 1);
  }

  load(sets: number[]): void {
    if (this.#key === sets.join()) return;
    [this.#key, this.#sets] = [sets.join(), sets];
    this.#lower.fill(0);
    this.#upper.fill(0);
  }

  /** The score for the side to move. Outside `alpha` and `beta` it is only a bound. */
  score(mover: number, rival: number, made: number, alpha: number, beta: number): number {
    let threats = 0;
    let useful = 0;
    let pressing = 0;
    let canWin = false;
    let canLose = false;
    let winsNow = false;
    for (const set of this.#sets) {
      const free = set & ~(mover | rival);
      const isLast = (free & (free - 1)) === 0;
      if (!(set & mover)) {
        if (free === 0) return made - HORIZON;
        canLose = true;
        if (isLast) threats |= free;
      }
      if (!(set & rival)) {
        canWin = true;
        winsNow ||= isLast;
      }
      if (set & mover && set & rival) continue;
      pressing |= useful & free;
      useful |= free;
    }
    if (winsNow) return HORIZON - made - 1;
    if (threats & (threats - 1)) return made + 2 - HORIZON;
    if (useful === 0) return 0;

    const index = (this.#ternary[mover] ?? 0) + 2 * (this.#ternary[rival] ?? 0);
    // With no win at once and at most one threat to block, a win takes three more moves and a loss four.
    const least = (this.#lower[index] || BIAS + (canLose ? Math.min(0, made + 4 - HORIZON) : 0)) - BIAS;
    const most = (this.#upper[index] || BIAS + (canWin ? Math.max(0, HORIZON - made - 3) : 0)) - BIAS;
    if (least >= beta || least === most) return least;
    if (most <= alpha) return most;

    const from = Math.max(alpha, least);
    const to = Math.min(beta, most);
    let best = -HORIZON;
    // A threat must be blocked. Otherwise tiles in several live sets are tried first, and those in none never help.
    for (let left = threats || useful; left && best < to;) {
      const choice = left & pressing || left;
      const tile = choice & -choice;
      left ^= tile;
      best = Math.max(best, 0 - this.score(rival, mover | tile, made + 1, -to, -Math.max(from, best)));
    }
    this.#lower[index] = BIAS + (best > from ? best : least);
    this.#upper[index] = BIAS + (best < to ? best : most);
    return best;
  }
}

let solver: Solver | undefined;

function solverFor(sets: number[]): Solver {
  (solver ??= new Solver()).load(sets);
  return solver;
}

/** Every free tile with its score for the side to move, as the classic board's are scored. */
export function scoreDealt(board: Dealt, picks: readonly number[]): { value: number; score: number }[] {
  const search = solverFor(setsOf(board));
  const handOf = (seat: number): number =>
    picks.reduce(
      (hand, value, turn) => (turn % 2 === seat % 2 ? hand | (1 << board.tiles.indexOf(value)) : hand),
      0,
    );
  const [mover, rival] = [handOf(picks.length), handOf(picks.length + 1)];
  return board.tiles.flatMap((value, place) =>
    picks.includes(value)
      ? []
      : [
          {
            value,
            score: 0 - search.score(rival, mover | (1 << place), picks.length + 1, -HORIZON, HORIZON),
          },
        ],
  );
}

/** Whether a board is a draw with perfect play, and yet easy to lose. */
export function isWorthPlaying(board: Dealt): boolean {
  const sets = setsOf(board);
  if (sets.length < FEWEST_SETS) return false;
  const search = solverFor(sets);
  // An extra tile never hurts, so the second player cannot force a win, and a first player who cannot either draws.
  if (search.score(0, 0, 0, 0, 1) > 0) return false;
  let losing = 0;
  for (let opening = 1; opening <= FULL && losing < LOSING_REPLIES; opening <<= 1) {
    for (let reply = 1; reply <= FULL; reply <<= 1)
      if (reply !== opening && search.score(opening, reply, 2, 0, 1) > 0) losing++;
  }
  return losing >= LOSING_REPLIES;
}

export function dealBoard(random: Random): Dealt {
  const all = Array.from({ length: HIGHEST_TILE }, (_, index) => index + 1);
  for (;;) {
    const tiles = shuffled(all, random)
      .slice(0, DEALT_TILES)
      .sort((a, b) => a - b);
    const board = { tiles, target: between(TARGETS.min, TARGETS.max, random) };
    if (isWorthPlaying(board)) return board;
  }
}
