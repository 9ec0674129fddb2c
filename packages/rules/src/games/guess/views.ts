import { rulesText, type Message } from "@numberhall/messages";
import type { Audience } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import { percentOf } from "./accuracy.ts";
import { closenessOf } from "./closeness.ts";
import type { GuessResult } from "./feedback.ts";
import { solvedIn, whyUnranked, type Places } from "./placing.ts";
import { isGuessing, legsOf, puzzleOf, tallyOf, type OpenGuess, type Race, type Racer } from "./race.ts";
import type { Difficulty, GuessSettings, Puzzle } from "./settings.ts";
import type { Leg } from "./variants/sprint.ts";

export interface Standing {
  playerId: string;
  attempts: number;
  status: "guessing" | "won" | "out";
  place?: number;
  timeMs?: number;
  /** A whole percentage, in `results`, for anyone who made a guess. */
  accuracy?: number;
  /** In a sprint, the secrets found. There `attempts` is about the current secret, and `place` is live. */
  found?: number;
  /** From 0 to 9, how far they have narrowed down a secret of their own, while they guess. A race of over 50 leaves it out. */
  closeness?: number;
  /** In `results` of a race of up to 50, a secret that was this player's alone. */
  secret?: number;
  /** In One lie's `results`, the attempt whose answer was, or would have been, false. */
  lieAt?: number;
}

/** Someone else's guesses at a secret of their own. */
export interface Rival {
  playerId: string;
  guesses: readonly GuessResult[];
  max: number;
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
  /** On an open board, what everyone's guesses have left. */
  bounds?: { low: number; high: number };
  openGuesses?: readonly OpenGuess[];
}

/** In a sprint, the range, the attempts, the guesses and the commitment are those of the viewer's current secret. */
export interface OwnRace extends Pick<Puzzle, "min" | "max" | "maxAttempts"> {
  endsAt: number | null;
  guesses: readonly GuessResult[];
  standing?: Standing;
  commitment?: string;
  /** It appears in `results`, as `salt` does. */
  secret?: number;
  salt?: string;
  /** In One lie's `results`, the attempt whose answer was, or would have been, false. */
  lieAt?: number;
  /** In a sprint, the leg before this one, and in `results` all of them. */
  previous?: Leg;
  legs?: readonly Leg[];
  /** With own secrets, for a player who is done: up to 13 racers, who may include themselves. A pupil gets none. */
  rivals?: readonly Rival[];
  /** Why the viewer's win is not on the global boards, in English and as data. */
  unranked?: string;
  unrankedMessage?: Message;
}

/** In a larger race the rows leave out `closeness` and `secret`, so that a view stays small and cheap. */
const DETAILED = 50;
/** A player who is done is shown this many rivals. */
const RIVALS_SHOWN = 12;
/** In a crowd, this many of them have just finished, so that a last guess is seen too. */
const FINISHERS_SHOWN = 2;

/** `audience` is given for a row that everyone sees, which is what the stage is drawn from. */
function standingOf(race: Race, places: Places, racer: Racer, audience?: Audience): Standing {
  const { id: playerId, run } = racer;
  const isPlaying = !race.ended && isGuessing(race, racer);
  const timeMs = solvedIn(racer);
  const isDetailed = audience && !race.secret && race.racers.length <= DETAILED;
  const revealed = audience && race.ended && !run ? racer.secret : undefined;
  return {
    playerId,
    attempts: racer.guesses.length,
    status: isPlaying ? "guessing" : timeMs === undefined ? "out" : "won",
    place: places.get(playerId),
    timeMs,
    accuracy: race.ended ? percentOf(tallyOf(race, racer)) : undefined,
    found: run?.found,
    // At a shared secret, how much a guess ruled out would tell the others which side of it to look.
    closeness: isDetailed && isPlaying ? closenessOf(race, racer) : undefined,
    // A secret that was found is its player's last move.
    secret: isDetailed && audience.moves === "all" ? revealed?.value : undefined,
    lieAt: revealed?.lieAt,
  };
}

function standingsOf(race: Race, places: Places, audience: Audience, ids: readonly string[]): Standing[] {
  const standings: Standing[] = [];
  for (const id of shownTo(audience, places, ids)) {
    // Both lists are usually in order of joining, which spares the lookup.
    const next = race.racers[standings.length];
    const racer = next?.id === id ? next : findById(race.racers, id);
    if (racer) standings.push(standingOf(race, places, racer, audience));
  }
  return standings;
}

/** Even a row without its place would show when its player finished, so it is left out whole. */
function shownTo(audience: Audience, places: Places, ids: readonly string[]): readonly string[] {
  if (audience.places === Infinity) return ids;
  const leaders = [...places.keys()].slice(0, audience.places);
  return ids.filter((id) => id === audience.viewerId || leaders.includes(id));
}

export function sharedRace(
  race: Race,
  places: Places,
  audience: Audience,
  listedIds: readonly string[],
  formerIds?: readonly string[],
): SharedRace {
  const { difficulty, hints, allowed, board, secrets, win, variant = "plain", length } = race.settings;
  const { min, max, maxAttempts } = puzzleOf(race, undefined);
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
    variant,
    length,
    places: race.settings.places,
    standings: standingsOf(race, places, audience, listedIds),
    formerStandings: formerIds && standingsOf(race, places, audience, formerIds),
    racing: race.racers.length,
    solved: race.hits.length,
    done: race.racers.length - race.guessing,
    bounds: race.open ? { low: race.open.low, high: race.open.high } : undefined,
    openGuesses: race.open?.guesses,
  };
}

/** Nobody watches a shared secret being found, since they could call out what they see. */
function watchesRivals(race: Race, racer: Racer | undefined): boolean {
  return racer !== undefined && !race.ended && !race.secret && !isGuessing(race, racer);
}

/** The racers whom a player who is done may watch. It is the same list for all, and may include themselves. */
export function rivalsIn(race: Race): Rival[] {
  let shown = race.racers;
  if (shown.length > RIVALS_SHOWN + 1) {
    const finishers = race.hits.slice(-FINISHERS_SHOWN).flatMap((id) => findById(race.racers, id) ?? []);
    const guessing = race.racers.filter((racer) => isGuessing(race, racer) && !finishers.includes(racer));
    shown = [...guessing.slice(0, RIVALS_SHOWN - finishers.length), ...finishers];
  }
  return shown.map((racer) => ({
    playerId: racer.id,
    guesses: racer.guesses,
    max: puzzleOf(race, racer).max,
  }));
}

export function ownRace(
  race: Race,
  places: Places,
  viewerId: string,
  watch?: () => OwnRace["rivals"],
): OwnRace {
  const racer = findById(race.racers, viewerId);
  const secret = racer?.secret ?? race.secret;
  const revealed = race.ended ? secret : null;
  const isFinal = racer && solvedIn(racer) !== undefined && (race.ended !== null || !racer.run);
  const unranked = (isFinal && whyUnranked(race, racer)) || undefined;
  const { min, max, maxAttempts } = puzzleOf(race, racer);
  return {
    endsAt: race.ended ? null : (race.clock?.endsAt ?? null),
    min,
    max,
    maxAttempts,
    guesses: racer?.guesses ?? [],
    standing: racer && standingOf(race, places, racer),
    commitment: secret?.commitment,
    secret: revealed?.value,
    salt: revealed?.salt,
    lieAt: revealed?.lieAt,
    previous: racer?.run?.legs.at(-1),
    legs: race.ended && racer?.run ? legsOf(race, racer) : undefined,
    rivals: watchesRivals(race, racer) ? watch?.() : undefined,
    unranked: unranked && rulesText(unranked),
    unrankedMessage: unranked,
  };
}
