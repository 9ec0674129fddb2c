import { earliest, extendClock } from "../../core/clock.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { isLevel, type Deal, type Entrant, type Game, type HoldUp, type Moment } from "../../core/game.ts";
import { findById, isSameById } from "../../core/keyed.ts";
import { between, randomHex, type Random } from "../../core/random.ts";
import { adviseGuess, chooseGuess, type Sight } from "./bot.ts";
import { allCandidates, enumerate } from "./candidates.ts";
import { commitmentOf } from "./commitment.ts";
import { checkGuess, judgeGuess, type GuessResult } from "./feedback.ts";
import { mixedRound } from "./mixed.ts";
import { finishOf, placesOf, racePoints, raceScores, type GuessScore } from "./placing.ts";
import {
  applyRaceEvent,
  beginRace,
  isGuessing,
  secretOf,
  type Race,
  type RaceEvent,
  type Racer,
  type Secret,
} from "./race.ts";
import { isRanked, parseGuessSettings, type GuessSettings } from "./settings.ts";
import { ownRace, raceReplay, sharedRace, type OwnRace, type RaceReplay, type SharedRace } from "./views.ts";

export interface GuessTypes {
  settings: GuessSettings;
  round: Race;
  event: RaceEvent;
  memory: null;
  result: GuessResult;
  shared: SharedRace;
  own: OwnRace;
  score: GuessScore;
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
  if (entrants.length === 0) return refuse("not_enough_players", "A race needs at least one player.");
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
  if (!racer) return refuse("not_your_turn", "You are watching this round.");
  if (racer.timeMs !== undefined) return refuse("invalid_move", "You have already found the number.");
  if (racer.withdrawn) return refuse("invalid_move", "You are out of this round.");
  return isGuessing(race, racer) ? accept(racer) : refuse("invalid_move", "Your attempts are used up.");
}

function sightOf(race: Race, playerId: string): Sight {
  return { ...sharedRace(race, []), ...ownRace(race, playerId) };
}

function tick(race: Race, moment: Moment): RaceEvent | null {
  const { now, random } = moment;
  if (race.clock && race.clock.endsAt <= now) {
    const clock = extendClock(race.clock, moment);
    return clock ? { type: "clock", clock } : { type: "end", how: "clock" };
  }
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

/** Nobody holds up a race while someone who is present is still guessing. */
function holdUps(race: Race, awaySince: (playerId: string) => number | null): HoldUp[] {
  const waits: HoldUp[] = [];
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
  fillSettings: (settings) => settings,
  vary: mixedRound,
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
  withdraw: (race, id, why, cause) =>
    activeRacer(race, id).ok ? { type: "withdraw", id, why, at: cause?.at } : null,
  stop: (_race, by) => ({ type: "end", how: { by } }),
  dropClock: () => ({ type: "clock", clock: null }),

  dueAt: (race) => race.bots.reduce((due, bot) => earliest(due, bot.at), race.clock?.endsAt ?? null),
  tick,
  patienceMs: 30_000,
  holdUps,

  leaders: (race) => [...placesOf(race).keys()],
  points: racePoints,
  settlesMatch: () => false,
  remember: () => null,

  sharedView: sharedRace,
  ownView: ownRace,
  concerns: (before, after, id) =>
    before.clock !== after.clock ||
    before.hits !== after.hits ||
    before.ended !== after.ended ||
    !isSameById(before.racers, after.racers, id),
  advise(race, playerId) {
    const racer = activeRacer(race, playerId);
    return racer.ok ? accept(adviseGuess(sightOf(race, playerId))) : racer;
  },

  scores: raceScores,
  finishes: (race) => race.racers.map((racer) => finishOf(race, racer)),
  replay: raceReplay,
};
