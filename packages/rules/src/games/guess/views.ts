import { rulesText, type Message } from "@numberhall/messages";
import { findById } from "../../core/keyed.ts";
import type { CutShort } from "../../core/player.ts";
import type { GuessResult } from "./feedback.ts";
import { cutShortBy, whyUnranked, type Places } from "./placing.ts";
import { isGuessing, secretOf, type OpenGuess, type Race, type Racer } from "./race.ts";
import type { Difficulty, GuessSettings, Puzzle } from "./settings.ts";

export interface Standing {
  playerId: string;
  attempts: number;
  status: "guessing" | "won" | "out";
  place?: number;
  timeMs?: number;
}

export interface SharedRace extends Puzzle, Pick<GuessSettings, "board" | "secrets" | "win"> {
  difficulty: Difficulty;
  standings: Standing[];
  /** The rows of the room's `formerPlayers`. */
  formerStandings?: Standing[];
  /** Counts over the whole room, however many are listed. */
  racing: number;
  solved: number;
  done: number;
  bounds?: { low: number; high: number };
  openGuesses?: readonly OpenGuess[];
}

export interface OwnRace {
  endsAt: number | null;
  guesses: readonly GuessResult[];
  standing?: Standing;
  commitment?: string;
  secret?: number;
  salt?: string;
  /** Why the viewer's win is not on the global boards, in English and as data. */
  unranked?: string;
  unrankedMessage?: Message;
}

export interface RaceReplay {
  game: "guess";
  settings: GuessSettings;
  /** With each racer's `salt` and `commitment`, what the fairness check needs. Older replays have none of them. */
  code?: string;
  number?: number;
  racers: {
    playerId: string;
    secret: number;
    salt?: string;
    commitment?: string;
    guesses: number[];
    place?: number;
    cutShort?: CutShort;
  }[];
}

function standingOf(race: Race, places: Places, racer: Racer): Standing {
  const { id: playerId, timeMs } = racer;
  const attempts = racer.guesses.length;
  if (timeMs !== undefined) return { playerId, attempts, status: "won", place: places.get(playerId), timeMs };
  return { playerId, attempts, status: !race.ended && isGuessing(race, racer) ? "guessing" : "out" };
}

function standingsOf(race: Race, places: Places, ids: readonly string[]): Standing[] {
  const standings: Standing[] = [];
  for (const id of ids) {
    // Both lists are usually in order of joining, which spares the lookup.
    const next = race.racers[standings.length];
    const racer = next?.id === id ? next : findById(race.racers, id);
    if (racer) standings.push(standingOf(race, places, racer));
  }
  return standings;
}

export function sharedRace(
  race: Race,
  places: Places,
  listedIds: readonly string[],
  formerIds?: readonly string[],
): SharedRace {
  const { difficulty, min, max, maxAttempts, hints, allowed, board, secrets, win } = race.settings;
  return {
    difficulty,
    min,
    max,
    maxAttempts,
    hints,
    allowed,
    board,
    secrets,
    win,
    standings: standingsOf(race, places, listedIds),
    formerStandings: formerIds && standingsOf(race, places, formerIds),
    racing: race.racers.length,
    solved: race.hits.length,
    done: race.racers.length - race.guessing,
    bounds: race.open ? { low: race.open.low, high: race.open.high } : undefined,
    openGuesses: race.open?.guesses,
  };
}

export function ownRace(race: Race, places: Places, viewerId: string): OwnRace {
  const racer = findById(race.racers, viewerId);
  const secret = racer?.secret ?? race.secret;
  const revealed = race.ended ? secret : null;
  const unranked = racer?.timeMs === undefined ? undefined : (whyUnranked(race, racer) ?? undefined);
  return {
    endsAt: race.ended ? null : (race.clock?.endsAt ?? null),
    guesses: racer?.guesses ?? [],
    standing: racer && standingOf(race, places, racer),
    commitment: secret?.commitment,
    secret: revealed?.value,
    salt: revealed?.salt,
    unranked: unranked && rulesText(unranked),
    unrankedMessage: unranked,
  };
}

export function raceReplay(race: Race, places: Places): RaceReplay {
  return {
    game: "guess",
    settings: race.settings,
    code: race.code,
    number: race.number,
    racers: race.racers.map((racer) => ({
      playerId: racer.id,
      secret: secretOf(race, racer).value,
      salt: secretOf(race, racer).salt,
      commitment: secretOf(race, racer).commitment,
      guesses: racer.guesses.map((guess) => guess.value),
      place: places.get(racer.id),
      cutShort: cutShortBy(race, racer),
    })),
  };
}
