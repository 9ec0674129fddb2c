// A finished race with nothing hidden, and what is read out of one.

import type { ReplayAudience } from "../../core/game.ts";
import type { CutShort } from "../../core/player.ts";
import { percentOf } from "./accuracy.ts";
import { commitmentOf } from "../../core/commitment.ts";
import type { Bounds } from "./feedback.ts";
import { cutShortBy, type Places } from "./placing.ts";
import { legsOf, secretOf, tallyOf, type Race } from "./race.ts";
import type { Played } from "./review.ts";
import type { GuessSettings } from "./settings.ts";
import { dealLeg, legPuzzle, withPuzzles, type Leg } from "./variants/sprint.ts";

/** A sprint's replay shows `secret`, `salt`, `commitment` and `guesses` for the first leg, and stores them for the last. */
export interface ReplayedRacer {
  playerId: string;
  secret: number;
  salt?: string;
  commitment?: string;
  guesses: number[];
  place?: number;
  cutShort?: CutShort;
  accuracy?: number;
  lieAt?: number;
  /** Every leg of a sprint, except a later one that had no guess. */
  legs?: readonly Leg[];
  /** On an open board, what all players' guesses had left before each of these. */
  seen?: (Bounds | undefined)[];
}

export interface RaceReplay {
  game: "guess";
  settings: GuessSettings;
  /**
   * With each racer's `salt` and `commitment`, what the fairness check needs. Older replays have none of them. A round
   * dealt before format 3 has its room's code here, which only its players get if the room was unlisted.
   */
  proofId?: string;
  number?: number;
  racers: ReplayedRacer[];
}

export function raceReplay(race: Race, places: Places): RaceReplay {
  return {
    game: "guess",
    settings: race.settings,
    proofId: race.proofId,
    number: race.number,
    racers: race.racers.map((racer) => {
      const { value: secret, salt, commitment, lieAt } = secretOf(race, racer);
      return {
        playerId: racer.id,
        secret,
        salt,
        commitment,
        guesses: racer.guesses.map((guess) => guess.value),
        place: places.get(racer.id),
        cutShort: cutShortBy(race, racer),
        accuracy: percentOf(tallyOf(race, racer)),
        lieAt,
        legs: racer.run && legsOf(race, racer),
        seen: race.open ? racer.guesses.map(({ seen }) => seen) : undefined,
      };
    }),
  };
}

type Puzzled = Pick<ReplayedRacer, "secret" | "guesses" | "lieAt" | "legs" | "seen">;

/** A sprint ends with a secret that was only dealt, unless it had a guess. The first counts anyway, as in any race. */
function playedLegs(legs: readonly Leg[]): Leg[] {
  return legs.filter(({ guesses }, index) => index === 0 || guesses.length > 0);
}

/** The puzzles that a racer played: one, or in a sprint several. */
export function puzzlesOf(
  puzzle: Played["puzzle"],
  { secret, lieAt, guesses, legs, seen }: Puzzled,
): Played[] {
  if (!legs) return [{ puzzle, hidden: { value: secret, lieAt }, values: guesses, seen }];
  return withPuzzles(playedLegs(legs)).map((leg) => ({
    puzzle: leg.puzzle,
    hidden: { value: leg.secret },
    values: leg.guesses,
  }));
}

type Revealed = Omit<Puzzled, "guesses"> & { salt: string };

/** The secret and salt behind a commitment, if that fixed all that decided the racer's answers. */
export function openingOf(
  { proofId, number }: { proofId: string; number: number },
  { secret, salt, lieAt, legs }: Revealed,
  commitment: string,
): { value: number; salt: string } | undefined {
  if (lieAt !== undefined && !salt.startsWith(`${lieAt}:`)) return undefined;
  const dealt = legs
    ? withPuzzles(legs).map(({ puzzle }, index) => dealLeg(salt, index, puzzle))
    : [{ value: secret, salt }];
  if (legs?.some((leg, index) => leg.secret !== dealt[index]?.value)) return undefined;
  return dealt.find((each) => commitmentOf(proofId, number, each.value, each.salt) === commitment);
}

/** The commitment that came before a racer's first guess, with what it hid. In a sprint, that one fixed every secret. */
export function firstCommitment(
  { proofId, number }: { proofId: string; number: number },
  { secret, salt, legs }: Revealed,
): { secret: number; salt: string; commitment: string } {
  const first = legs ? dealLeg(salt, 0, legPuzzle(0)) : { value: secret, salt };
  return {
    secret: first.value,
    salt: first.salt,
    commitment: commitmentOf(proofId, number, first.value, first.salt),
  };
}

/** A sprint under the commitment that its player saw first, and with only the secrets that they played. */
function asPlayed({ proofId, number }: RaceReplay, racer: ReplayedRacer): ReplayedRacer {
  const [{ salt, legs }, first] = [racer, racer.legs?.[0]];
  if (!legs || !first || !salt || !proofId || !number) return racer;
  const committed = firstCommitment({ proofId, number }, { ...racer, salt });
  return { ...racer, ...committed, guesses: [...first.guesses], legs: playedLegs(legs) };
}

export function showRace(replay: RaceReplay, audience: ReplayAudience): RaceReplay | null {
  const { viewerId, moves, places, aliasOf, proof } = audience;
  const racers = replay.racers
    .filter(({ playerId }) => moves === "all" || playerId === viewerId)
    .map((racer) => asPlayed(replay, racer))
    .map(({ playerId, secret, salt, commitment, guesses, place, cutShort, accuracy, lieAt, legs, seen }) => ({
      playerId: aliasOf(playerId),
      secret,
      guesses,
      accuracy,
      lieAt,
      legs,
      seen,
      ...(places > 0 && { place, cutShort }),
      ...(proof && { salt, commitment }),
    }));
  const { game, settings, proofId, number } = replay;
  return racers.length > 0 ? { game, settings, number, ...(proof && { proofId }), racers } : null;
}

/** Each racer's guesses as one cell of a spreadsheet, with a bar between the legs of a sprint. */
export function guessesText({ racers }: RaceReplay): Map<string, string> {
  const textOf = (racer: ReplayedRacer): string =>
    (racer.legs ?? [racer])
      .flatMap(({ guesses }) => (guesses.length > 0 ? [guesses.join(", ")] : []))
      .join(" | ");
  return new Map(racers.map((racer) => [racer.playerId, textOf(racer)]));
}
