// What a Party match's podium says of each player. Everyone gets one title, if their results bear any out.

import type { RoundFinish } from "../core/player.ts";

type Rounds = readonly (readonly RoundFinish[])[];
type ByPlayer = Map<string, number>;

interface Rule {
  /** What it is given for. Left out, that is the sum of the feat with the title's name, as games report it. */
  readonly measure?: (rounds: Rounds) => ByPlayer;
  /** Any less would not bear the title out. It is 1 unless given. */
  readonly least?: number;
  /** Its words claim that nobody did as well. */
  readonly isOutright?: true;
  /** Most players could have it, so it is repeated only when no other can be. */
  readonly isModest?: true;
}

/** Early places are mostly chance, so a comeback is counted from this round on. */
const COMEBACK_FROM = 3;
const PHOTO_FINISH_POINTS = 2;

function add(values: ByPlayer, id: string, value: number): void {
  values.set(id, (values.get(id) ?? 0) + value);
}

function sumOf(finishes: readonly RoundFinish[], value: (finish: RoundFinish) => number | boolean): ByPlayer {
  const sums: ByPlayer = new Map();
  for (const finish of finishes) add(sums, finish.playerId, Number(value(finish)));
  return sums;
}

function mapped(values: ByPlayer, change: (value: number, id: string) => number): ByPlayer {
  return new Map([...values].map(([id, value]) => [id, change(value, id)]));
}

function placesIn(totals: ByPlayer): ByPlayer {
  const sorted = [...totals.values()].sort((a, b) => a - b);
  const placeOf = new Map(sorted.map((points, index) => [points, sorted.length - index]));
  return mapped(totals, (points) => placeOf.get(points) ?? 0);
}

function climbs(rounds: Rounds): ByPlayer {
  const [totals, worst]: [ByPlayer, ByPlayer] = [new Map<string, number>(), new Map<string, number>()];
  for (const [index, finishes] of rounds.entries()) {
    for (const { playerId, points } of finishes) add(totals, playerId, points);
    if (index + 1 < COMEBACK_FROM) continue;
    for (const [id, place] of placesIn(totals)) worst.set(id, Math.max(place, worst.get(id) ?? 0));
  }
  return mapped(placesIn(totals), (place, id) => (worst.get(id) ?? place) - place);
}

function graded(rounds: Rounds): RoundFinish[] {
  return rounds.flat().filter(({ accuracy, incomplete }) => accuracy !== undefined && !incomplete);
}

/** Only for those who played out at least half of the graded rounds. */
function meanAccuracies(rounds: Rounds): ByPlayer {
  const finishes = graded(rounds);
  const [sums, counts] = [sumOf(finishes, ({ accuracy = 0 }) => accuracy), sumOf(finishes, () => 1)];
  const most = Math.max(...counts.values());
  return mapped(counts, (count, id) => (count * 2 >= most ? (sums.get(id) ?? 0) / count : 0));
}

function bestAccuracies(rounds: Rounds): ByPlayer {
  const ascending = graded(rounds).sort((a, b) => (a.accuracy ?? 0) - (b.accuracy ?? 0));
  return new Map(ascending.map(({ playerId, accuracy = 0 }) => [playerId, accuracy]));
}

/** How often each had a round's most points. A round in which all did alike has no winner. */
function roundsWon(rounds: Rounds): ByPlayer {
  const winners = rounds.flatMap((finishes) => {
    const most = Math.max(...finishes.map(({ points }) => points));
    const best = finishes.filter(({ points }) => points === most);
    return best.length < finishes.length ? best : [];
  });
  return sumOf(winners, () => 1);
}

/** How often each won a round in the shortest time. A short time alone proves nothing in a round that goes on after a hit. */
function timesQuickest(rounds: Rounds): ByPlayer {
  const quickest = rounds.flatMap((finishes) => {
    const timed = finishes.filter(({ outcome, timeMs }) => outcome === "won" && timeMs !== undefined);
    const [first, second] = timed.sort((a, b) => (a.timeMs ?? 0) - (b.timeMs ?? 0));
    const isBest = finishes.length > 1 && finishes.every(({ points }) => points <= (first?.points ?? 0));
    return first && isBest && first.timeMs !== second?.timeMs ? first : [];
  });
  return sumOf(quickest, () => 1);
}

/** How far each was behind the winner, if that was very little. */
function narrowGaps(rounds: Rounds): ByPlayer {
  const totals = sumOf(rounds.flat(), ({ points }) => points);
  const most = Math.max(...totals.values());
  return mapped(totals, (points) => (points > 0 && most - points <= PHOTO_FINISH_POINTS ? most - points : 0));
}

/** The number of rounds, for those of whom this holds in every one. */
function inEveryRound(rounds: Rounds, holds: (finish: RoundFinish) => boolean): ByPlayer {
  return mapped(sumOf(rounds.flat(), holds), (count) => (count === rounds.length ? count : 0));
}

/** Someone who could have several gets the first. */
const RULES = {
  sharpest: { measure: meanAccuracies, least: 50, isOutright: true },
  comeback: { measure: climbs, isOutright: true },
  liar: {},
  mindReader: { least: 60 },
  detective: {},
  bullseye: {},
  calculator: {},
  clueGiver: { least: 60 },
  openBook: { least: 60 },
  teamPlayer: { least: 3 },
  punter: {},
  tipster: {},
  closest: {},
  wildest: { isOutright: true },
  quickest: { measure: timesQuickest },
  photoFinish: { measure: narrowGaps },
  bigFinish: { measure: (rounds) => roundsWon(rounds.slice(1).slice(-1)) },
  fastStart: { measure: (rounds) => roundsWon(rounds.slice(0, 1)) },
  duellist: {
    measure: (rounds) => sumOf(rounds.flat(), ({ rivalId, outcome }) => !!rivalId && outcome === "won"),
  },
  flawless: { measure: (rounds) => sumOf(graded(rounds), ({ accuracy }) => accuracy === 100) },
  showstopper: { measure: roundsWon },
  brightSpark: { measure: bestAccuracies, least: 70, isModest: true },
  steady: { measure: (rounds) => inEveryRound(rounds, ({ points }) => points > 0), least: 3, isModest: true },
  stayer: {
    measure: (rounds) => inEveryRound(rounds, ({ incomplete }) => !incomplete),
    least: 3,
    isModest: true,
  },
  goodSport: { measure: (rounds) => sumOf(rounds.flat(), ({ moves }) => moves > 0), isModest: true },
} satisfies Record<string, Rule>;

export type TitleName = keyof typeof RULES;

export interface Title {
  title: TitleName;
  playerId: string;
  /** The figure that bears it out, such as places climbed, mean accuracy, or the sum of the feat. */
  value: number;
}

/** Those whose results bear a title out, best first. */
function claimsTo(title: TitleName, rounds: Rounds): Title[] {
  const { measure, least = 1, isOutright }: Rule = RULES[title];
  const values = measure?.(rounds) ?? sumOf(rounds.flat(), ({ feats }) => feats?.[title] ?? 0);
  const ranked = [...values].filter(([, value]) => value >= least).sort((a, b) => b[1] - a[1]);
  const claims = ranked.map(([playerId, value]) => ({ title, playerId, value: Math.round(value) }));
  return isOutright ? claims.slice(0, ranked[0]?.[1] === ranked[1]?.[1] ? 0 : 1) : claims;
}

export function titlesOf(rounds: Rounds): Title[] {
  const queues = (Object.keys(RULES) as TitleName[]).map((title) => ({
    isModest: (RULES[title] as Rule).isModest ?? false,
    claims: claimsTo(title, rounds).reverse(),
  }));
  const given = new Map<string, Title>();
  /** Gives each of these once, to its best claimant who has none. It says whether any was given. */
  const goRound = (among: typeof queues): boolean => {
    const before = given.size;
    for (const { claims } of among) {
      let next = claims.pop();
      while (next && given.has(next.playerId)) next = claims.pop();
      if (next) given.set(next.playerId, next);
    }
    return given.size > before;
  };
  // A podium should have as many different titles as it can. The last says so little that a repeat is better.
  goRound(queues.slice(0, -1));
  for (const modest of [false, true]) while (goRound(queues.filter(({ isModest }) => isModest === modest)));
  return [...given.values()];
}
