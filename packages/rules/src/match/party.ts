// A Party match deals each round only when it is due, so that it suits whoever is there by then.
// Each game counts in its own way, so the match turns every round's order into points on one scale.

import type { Crowd, PartyKind } from "../core/match-rules.ts";
import type { RoundFinish } from "../core/player.ts";
import { pick, shuffled, type Random } from "../core/random.ts";
import { GAME_NAMES, gameNamed, type GameName, type PlannedRound } from "../games/registry.ts";

export const PARTY_ROUNDS = 9;
const BEST = 10;
/** What the last player gets, if they scored at all. */
const LEAST = 4;
/** For playing a round out and scoring nothing. It keeps one unlucky round from opening a gap that no finale can close. */
const CONSOLATION = 2;
const FINALE_FACTOR = 2;
/** Time to take in a round's line and its picture. */
const INTRO_SECONDS = 4;

const MOST_PRIVATE = 2;
/** A kind of another game than the last is this many times likelier. */
const CHANGE_OF_GAME = 3;

interface Offer {
  readonly game: GameName;
  readonly kind: PartyKind;
  /** How many more rounds of it suit the match. */
  readonly left: number;
}

/** The kinds that may come next, before a finale that is `roundsLeft` rounds away. */
function allowed(
  offers: readonly Offer[],
  played: readonly Offer[],
  roundsLeft: number,
  crowd: Crowd,
): Offer[] {
  const last = played.at(-1)?.kind;
  const privates = played.filter(({ kind }) => kind.part === "private").length;
  // A match opens with everyone together, and one player alone has nobody to be together with.
  const mayBePrivate = crowd.players === 1 || (last && last.part !== "private" && privates < MOST_PRIVATE);
  const suited = offers.filter(
    ({ kind }) => kind !== last && kind.part !== "finale" && (kind.part !== "private" || mayBePrivate),
  );
  const owed = suited.filter(
    ({ kind }) => kind.part === "staple" && played.every((each) => each.kind !== kind),
  );
  return owed.length >= roundsLeft ? owed : suited;
}

function draw(offers: readonly Offer[], lastGame: GameName | undefined, random: Random): Offer {
  // However many private kinds there are, together they have the chance of one.
  const [lone] = shuffled(
    offers.filter(({ kind, left }) => kind.part === "private" && left > 0),
    random,
  );
  const entered = offers.filter((offer) => offer.kind.part !== "private" || offer === lone);
  // A kind with more rounds left is drawn sooner, so that they do not pile up at the end.
  const deck = entered.flatMap((offer) =>
    Array<Offer>(Math.max(0, offer.left) ** 2 * (offer.game === lastGame ? 1 : CHANGE_OF_GAME)).fill(offer),
  );
  const mostLeft = Math.max(...offers.map(({ left }) => left));
  return pick(deck.length > 0 ? deck : offers.filter(({ left }) => left === mostLeft), random);
}

/** `kinds` are those of the match's rounds so far, and `roundsLeft` more come before the finale. */
export function nextPartyRound(
  kinds: readonly string[],
  roundsLeft: number,
  crowd: Crowd,
  random: Random,
): PlannedRound & { kind: string } {
  const all = GAME_NAMES.flatMap((game) =>
    gameNamed(game).match.party.map((kind) => {
      const left = kind.quota(crowd) - kinds.filter((name) => name === kind.name).length;
      return { game, kind, left };
    }),
  );
  const offers = all.filter(({ kind }) => kind.quota(crowd) > 0);
  const played = kinds.flatMap((name) => all.find(({ kind }) => kind.name === name) ?? []);
  const { game, kind } = draw(
    roundsLeft > 0
      ? allowed(offers, played, roundsLeft, crowd)
      : offers.filter((each) => each.kind.part === "finale"),
    played.at(-1)?.game,
    random,
  );
  const { settings, intro } = kind.plan(random, crowd);
  const parsed = gameNamed(game).parseSettings({ ...settings, countdownSeconds: INTRO_SECONDS });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return { kind: kind.name, game, settings: parsed.value, intro };
}

function compareFinishes(a: RoundFinish, b: RoundFinish): number {
  return b.points - a.points || (a.place ?? 0) - (b.place ?? 0);
}

/** In a round that nobody solved, whoever used all their attempts is placed by accuracy. */
function withMerit(finishes: readonly RoundFinish[]): readonly RoundFinish[] {
  if (finishes.some(({ points }) => points > 0)) return finishes;
  return finishes.map((finish) => ({ ...finish, points: finish.incomplete ? 0 : (finish.accuracy ?? 0) }));
}

export function withPartyPoints(played: readonly RoundFinish[], isFinale: boolean): RoundFinish[] {
  const finishes = withMerit(played);
  const ahead = new Map<RoundFinish, number>();
  finishes.toSorted(compareFinishes).forEach((finish, index, sorted) => {
    const above = sorted[index - 1];
    ahead.set(finish, above && compareFinishes(above, finish) === 0 ? (ahead.get(above) ?? 0) : index);
  });
  // The steps stay small with two or three players, so that one round does not settle the match.
  const step = (BEST - LEAST) / Math.max(2, finishes.length - 1);
  return finishes.map((finish) => {
    const playedOut =
      !finish.incomplete || (finish.incomplete === "abandoned" && finish.cutShort === "clock");
    const scored = BEST - Math.ceil(step * (ahead.get(finish) ?? 0));
    const points = finish.points > 0 ? scored : playedOut ? CONSOLATION : 0;
    return { ...finish, points: isFinale ? points * FINALE_FACTOR : points };
  });
}
