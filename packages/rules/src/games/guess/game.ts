import { whileOnlyAway } from "../../core/absences.ts";
import { earliest } from "../../core/clock.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import type { Deal, Game } from "../../core/game.ts";
import { isLevel, type Entrant } from "../../core/player.ts";
import { findById } from "../../core/keyed.ts";
import { randomHex, type Random } from "../../core/random.ts";
import { gradeGuess } from "./accuracy.ts";
import { moveBot, sightOf, thinkingTime } from "./bot.ts";
import { commitmentOf } from "../../core/commitment.ts";
import { mayReturn, MOST_SEATS } from "../../core/seats.ts";
import { runRoundClock } from "../../core/timed.ts";
import {
  answerFor,
  applyRaceEvent,
  beginRace,
  isGuessing,
  sightFor,
  notePause,
  unlistRace,
  type Race,
  type Racer,
  type Secret,
} from "./race.ts";
import type { GuessResult } from "./feedback.ts";
import { mixedRound } from "./mixed.ts";
import { RACE_KINDS } from "./presets.ts";
import { countAnswers, placesOf, pointsSoFar, raceFinishes, type RaceFigures } from "./placing.ts";
import { raceRecords, type RaceRecordTypes } from "./records.ts";
import { guessesText, raceReplay, showRace, type RaceReplay } from "./replay.ts";
import { isRanked, LIE_WITHIN, parseGuessSettings, type GuessSettings } from "./settings.ts";
import { raceSlides, type RaceSlide } from "./slides.ts";
import { adviseGuess, checkGuess, rulesOf } from "./variants/registry.ts";
import { dealLeg, legPuzzle } from "./variants/sprint.ts";
import { ownRace, rivalsIn, sharedRace, type OwnRace, type SharedRace } from "./views.ts";

export interface GuessTypes extends RaceRecordTypes {
  settings: GuessSettings;
  memory: object;
  result: GuessResult;
  shared: SharedRace;
  own: OwnRace;
  replay: RaceReplay;
  slide: RaceSlide;
  figures: RaceFigures;
}

/** What grading a guess costs at worst, in ordinary moves, where that is more than one. */
const MOVE_COSTS = { threeDigits: 2, fourDigits: 20, divisorsInWideRange: 20 };
const WIDE_RANGE = 1_000_000;
/** A guess a quarter of the way along what is left scores this, so a pupil below it is not yet halving. */
const HELP_BELOW = 75;

type Terms = Pick<Race, "proofId" | "number" | "settings" | "unranked">;

function committed({ proofId, number }: Terms, secret: Omit<Secret, "commitment">): Secret {
  return { ...secret, commitment: commitmentOf(proofId, number, secret.value, secret.salt) };
}

function drawSecret(terms: Terms, random: Random): Secret {
  const { count, at } = rulesOf(terms.settings).secrets(terms.settings);
  return committed(terms, { value: at(random(count)), salt: randomHex(random) });
}

/** What is hidden from one racer alone, if anything is. */
function ownSecret(terms: Terms & Pick<Race, "secret">, random: Random): Secret | undefined {
  const { variant } = terms.settings;
  if (variant === "sprint") return committed(terms, dealLeg(randomHex(random), 0, legPuzzle(0)));
  if (variant !== "lie") return terms.secret ? undefined : drawSecret(terms, random);
  const { value } = terms.secret ?? drawSecret(terms, random);
  const lieAt = 1 + random(LIE_WITHIN);
  // The place of the lie leads the salt, so that the usual commitment covers it.
  return committed(terms, { value, lieAt, salt: `${lieAt}:${randomHex(random)}` });
}

function newRacer(
  terms: Terms & Pick<Race, "secret">,
  { id, kind }: Entrant,
  alone: boolean,
  random: Random,
): Racer {
  const { secrets, board, difficulty, variant } = terms.settings;
  const countable = !terms.unranked && isRanked(difficulty) && board === "private";
  return {
    id,
    kind,
    guesses: [],
    secret: ownSecret(terms, random),
    forForm: countable && (alone || secrets === "own"),
    timeMs: undefined,
    withdrawn: undefined,
    tally: undefined,
    run: variant === "sprint" ? { legs: [], found: 0 } : undefined,
  };
}

function dealRace(
  settings: GuessSettings,
  { proofId, number, entrants, unranked, random }: Deal<object>,
): Decision<Race> {
  if (entrants.length === 0) return refuse("not_enough_players", "error.guess.noPlayers");
  const terms = { proofId, number, settings, unranked };
  const secret = settings.secrets === "shared" ? drawSecret(terms, random) : null;
  const dealt = { ...terms, secret };
  return accept({
    proofId,
    number,
    settings,
    unranked,
    secret,
    startedAt: null,
    clock: null,
    racers: entrants.map((entrant) => newRacer(dealt, entrant, entrants.length === 1, random)),
    guessing: entrants.length,
    hits: [],
    bots: entrants.flatMap(({ id, kind }) =>
      isLevel(kind) ? [{ id, level: kind, at: thinkingTime(settings, random) }] : [],
    ),
    open: settings.board === "open" ? { low: settings.min, high: settings.max, guesses: [] } : null,
    ended: null,
  });
}

function activeRacer(race: Race, playerId: string): Decision<Racer> {
  const racer = findById(race.racers, playerId);
  if (!racer) return refuse("not_your_turn", "error.round.watching");
  if (racer.timeMs !== undefined) return refuse("invalid_move", "error.guess.found");
  if (racer.withdrawn) return refuse("invalid_move", "error.guess.withdrawn");
  return isGuessing(race, racer) ? accept(racer) : refuse("invalid_move", "error.guess.usedUp");
}

function moveCost({ settings: { length, hints, min, max } }: Race): number {
  if (length) return length === 4 ? MOVE_COSTS.fourDigits : MOVE_COSTS.threeDigits;
  return hints === "divisor" && max - min > WIDE_RANGE ? MOVE_COSTS.divisorsInWideRange : 1;
}

export const guessGame: Game<GuessTypes> = {
  parseSettings: parseGuessSettings,
  deal: dealRace,
  begin: beginRace,
  apply: applyRaceEvent,
  isOver: (race) => race.ended !== null,
  isIn: (race, playerId) => findById(race.racers, playerId) !== undefined,

  move(race, playerId, input, { now }) {
    const racer = activeRacer(race, playerId);
    if (!racer.ok) return racer;
    const sight = sightFor(race, racer.value);
    const guess = checkGuess(sight, sight.guesses, input);
    if (!guess.ok) return guess;
    const { value } = guess;
    return accept({
      event: { type: "guess", id: playerId, value, at: now, grade: gradeGuess(sight, value) },
      result: answerFor(race, racer.value, value),
    });
  },
  withdraw: (race, id, why, cause) =>
    activeRacer(race, id).ok ? { type: "withdraw", id, why, at: cause?.at } : null,
  stop: (_race, by) => ({ type: "end", how: { by } }),
  views(race, isPlaced) {
    const earned = placesOf(race);
    const places = isPlaced ? placesOf(race, isPlaced) : earned;
    let rivals: OwnRace["rivals"];
    const watch = (): OwnRace["rivals"] => (rivals ??= rivalsIn(race));
    return {
      shared: (audience, listedIds, formerIds) => sharedRace(race, places, audience, listedIds, formerIds),
      own: ({ viewerId, moves }) => ownRace(race, places, viewerId, moves === "all" ? watch : undefined),
      points: (playerId) => pointsSoFar(race, earned.get(playerId)),
      leaders: () => [...places.keys()],
    };
  },
  result(race) {
    const places = placesOf(race);
    return { finishes: raceFinishes(race, places), replay: raceReplay(race, places) };
  },
  showReplay: showRace,
  countAnswers,
  slides: raceSlides,

  clocks: {
    dueAt: (race) => race.clock?.endsAt ?? null,
    run: runRoundClock,
    remove: ({ settings }) => (settings.variant === "sprint" ? null : { type: "clock", clock: null }),
  },
  bots: {
    dueAt: (race) => race.bots.reduce<number | null>((due, bot) => earliest(due, bot.at), null),
    run: moveBot,
  },
  absences: {
    patienceMs: 30_000,
    of: (race, awaySince) =>
      whileOnlyAway(
        race.racers.filter((racer) => isGuessing(race, racer)),
        awaySince,
      ),
  },
  admit(race, entrant, { now, random }) {
    const racer = findById(race.racers, entrant.id);
    if (racer) return mayReturn(racer) ? { type: "return", id: racer.id } : null;
    if (race.racers.length >= MOST_SEATS) return null;
    const from = race.startedAt === null ? 0 : now;
    const nextAt = isLevel(entrant.kind) ? from + thinkingTime(race.settings, random) : undefined;
    return { type: "enter", racer: newRacer(race, entrant, false, random), nextAt };
  },
  advise(race, playerId) {
    const racer = activeRacer(race, playerId);
    return racer.ok ? accept(adviseGuess(sightOf(race, playerId))) : racer;
  },
  match: {
    party: RACE_KINDS,
    twist: mixedRound,
    revealMs: () => 4_000,
    levelOf: ({ variant = "plain", difficulty, board }) =>
      variant !== "plain" ? variant : isRanked(difficulty) && board === "private" ? difficulty : undefined,
  },
  unlist: unlistRace,
  notePause,
  backing: {
    // In a sprint everyone plays to the last second.
    contenders: (race) =>
      race.ended || race.settings.variant === "sprint"
        ? []
        : race.racers.flatMap((racer) => (isGuessing(race, racer) ? [racer.id] : [])),
    hasWon: ({ hits }, playerId) => hits.includes(playerId),
  },
  isSecretKnown: ({ secret, hits }) => secret !== null && hits.length > 0,
  moveCost,
  grading: { figures: ["wasted", "found"], helpBelow: HELP_BELOW, movesText: guessesText },
  records: raceRecords,
};
