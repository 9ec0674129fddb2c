import { earliest, extendClock } from "../../core/clock.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import type { Absence, Deal, Game, Moment } from "../../core/game.ts";
import { isLevel, type Entrant } from "../../core/player.ts";
import { findById } from "../../core/keyed.ts";
import { between, randomHex, type Random } from "../../core/random.ts";
import { adviseGuess, chooseGuess, type Sight } from "./bot.ts";
import { allCandidates, enumerate } from "./candidates.ts";
import { commitmentOf } from "./commitment.ts";
import { checkGuess, judgeGuess, type GuessResult } from "./feedback.ts";
import { mixedRound } from "./mixed.ts";
import { finishOf, placesOf, pointsFor } from "./placing.ts";
import {
  applyRaceEvent,
  beginRace,
  isGuessing,
  secretOf,
  unlistRace,
  type Race,
  type RaceEvent,
  type Racer,
  type Secret,
} from "./race.ts";
import { raceRecords, type RaceRecordTypes } from "./records.ts";
import { isRanked, parseGuessSettings, type GuessSettings } from "./settings.ts";
import { ownRace, raceReplay, sharedRace, type OwnRace, type RaceReplay, type SharedRace } from "./views.ts";

export interface GuessTypes extends RaceRecordTypes {
  settings: GuessSettings;
  memory: null;
  result: GuessResult;
  shared: SharedRace;
  own: OwnRace;
  replay: RaceReplay;
}

/** People who come and go stay in the race, so that their attempts do. This bounds them. */
const MAX_RACERS = 2_000;
/** Once only bots are left, nobody wants to watch them think. */
const HURRIED_MS = 300;

type Terms = Pick<Race, "code" | "number" | "settings" | "unranked">;

function thinkingTime(random: Random): number {
  return between(2_500, 5_000, random);
}

function drawSecret({ code, number, settings }: Terms, random: Random): Secret {
  const { count, at } = enumerate(allCandidates(settings));
  const value = at(random(count));
  const salt = randomHex(random);
  return { value, salt, commitment: commitmentOf(code, number, value, salt) };
}

function newRacer(terms: Terms, { id, kind }: Entrant, alone: boolean, random: Random): Racer {
  const { secrets, board, difficulty } = terms.settings;
  const countable = !terms.unranked && isRanked(difficulty) && board === "private";
  return {
    id,
    kind,
    guesses: [],
    secret: secrets === "own" ? drawSecret(terms, random) : undefined,
    forForm: countable && (alone || secrets === "own"),
    timeMs: undefined,
    withdrawn: undefined,
  };
}

function dealRace(
  settings: GuessSettings,
  { code, number, entrants, unranked, random }: Deal<null>,
): Decision<Race> {
  if (entrants.length === 0) return refuse("not_enough_players", "error.guess.noPlayers");
  const terms = { code, number, settings, unranked };
  return accept({
    code,
    number,
    settings,
    unranked,
    secret: settings.secrets === "shared" ? drawSecret(terms, random) : null,
    startedAt: null,
    clock: null,
    racers: entrants.map((entrant) => newRacer(terms, entrant, entrants.length === 1, random)),
    guessing: entrants.length,
    hits: [],
    bots: entrants.flatMap(({ id, kind }) =>
      isLevel(kind) ? [{ id, level: kind, at: thinkingTime(random) }] : [],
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

/** A bot, like advice, is decided from a player's view, so it cannot know the secret. */
function sightOf(race: Race, playerId: string): Sight {
  const places = new Map<string, number>();
  return { ...sharedRace(race, places, []), ...ownRace(race, places, playerId) };
}

function expireClock(race: Race, moment: Moment): RaceEvent | null {
  if (!race.clock || race.clock.endsAt > moment.now) return null;
  const clock = extendClock(race.clock, moment);
  return clock ? { type: "clock", clock } : { type: "end", how: "clock" };
}

function moveBot(race: Race, { now, random }: Moment): RaceEvent | null {
  const bot = race.bots.find(({ at }) => at <= now);
  if (!bot) return null;
  const value = chooseGuess(sightOf(race, bot.id), bot.level, random);
  const hurried = race.guessing === race.bots.length && race.racers.some((racer) => !isLevel(racer.kind));
  return {
    type: "guess",
    id: bot.id,
    value,
    at: now,
    nextAt: now + (hurried ? HURRIED_MS : thinkingTime(random)),
  };
}

/** A race waits for nobody while someone who is present is still guessing. */
function absences(race: Race, awaySince: (playerId: string) => number | null): Absence[] {
  const waits: Absence[] = [];
  for (const racer of race.racers) {
    if (!isGuessing(race, racer)) continue;
    const since = awaySince(racer.id);
    if (since === null) return [];
    waits.push({ playerId: racer.id, since });
  }
  return waits;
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
    const { guesses } = racer.value;
    const guess = checkGuess(race.settings, guesses, input);
    if (!guess.ok) return guess;
    return accept({
      event: { type: "guess", id: playerId, value: guess.value, at: now },
      result: judgeGuess(race.settings.hints, secretOf(race, racer.value).value, guesses, guess.value),
    });
  },
  withdraw: (race, id, why, cause) =>
    activeRacer(race, id).ok ? { type: "withdraw", id, why, at: cause?.at } : null,
  stop: (_race, by) => ({ type: "end", how: { by } }),
  views(race) {
    const places = placesOf(race);
    return {
      shared: (listedIds, formerIds) => sharedRace(race, places, listedIds, formerIds),
      own: (viewerId) => ownRace(race, places, viewerId),
      points: (playerId) => pointsFor(places.get(playerId)),
      leaders: () => [...places.keys()],
    };
  },
  result(race) {
    const places = placesOf(race);
    const finishes = race.racers.map((racer) => finishOf(race, racer, places));
    return { finishes, replay: raceReplay(race, places) };
  },

  clocks: {
    dueAt: (race) => race.clock?.endsAt ?? null,
    run: expireClock,
    remove: () => ({ type: "clock", clock: null }),
  },
  bots: {
    dueAt: (race) => race.bots.reduce<number | null>((due, bot) => earliest(due, bot.at), null),
    run: moveBot,
  },
  absences: { patienceMs: 30_000, of: absences },
  admit(race, entrant, { now, random }) {
    const racer = findById(race.racers, entrant.id);
    if (racer)
      return racer.withdrawn === "left" || racer.withdrawn === "away"
        ? { type: "return", id: racer.id }
        : null;
    if (race.racers.length >= MAX_RACERS) return null;
    const from = race.startedAt === null ? 0 : now;
    const nextAt = isLevel(entrant.kind) ? from + thinkingTime(random) : undefined;
    return { type: "enter", racer: newRacer(race, entrant, false, random), nextAt };
  },
  advise(race, playerId) {
    const racer = activeRacer(race, playerId);
    return racer.ok ? accept(adviseGuess(sightOf(race, playerId))) : racer;
  },
  twist: mixedRound,
  unlist: unlistRace,
  records: raceRecords,
};
