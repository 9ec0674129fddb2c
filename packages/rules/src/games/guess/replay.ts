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
import { dealLeg, withPuzzles, type Leg } from "./variants/sprint.ts";

/** In a sprint, `secret`, `salt`, `commitment` and `guesses` are those of the last leg. */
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
  /** Every leg of a sprint. */
  legs?: readonly Leg[];
  /** On an open board, what all players' guesses had left before each of these. */
  seen?: (Bounds | undefined)[];
}

export interface RaceReplay {
  game: "guess";
  settings: GuessSettings;
  /** With each racer's `salt` and `commitment`, what the fairness check needs. Older replays have none of them. */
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

/** The puzzles that a racer played: one, or in a sprint several. */
export function puzzlesOf(
  puzzle: Played["puzzle"],
  { secret, lieAt, guesses, legs, seen }: Puzzled,
): Played[] {
  if (!legs) return [{ puzzle, hidden: { value: secret, lieAt }, values: guesses, seen }];
  return withPuzzles(legs).map((leg) => ({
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

export function showRace(replay: RaceReplay, audience: ReplayAudience): RaceReplay | null {
  const { viewerId, moves, places, aliasOf, proof } = audience;
  const racers = replay.racers
    .filter(({ playerId }) => moves === "all" || playerId === viewerId)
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
