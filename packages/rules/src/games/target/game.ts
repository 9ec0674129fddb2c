import { message } from "@numberhall/messages";
import { whileOnlyAway } from "../../core/absences.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { countdown, readFields, timeLimit, wholeNumber } from "../../core/fields.ts";
import { EVERYONE, type Advice, type Game, type Moment } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import { isLevel } from "../../core/player.ts";
import { between } from "../../core/random.ts";
import { mayEnter } from "../../core/seats.ts";
import { runRoundClock, timedForEach } from "../../core/timed.ts";
import { chooseSteps } from "./bot.ts";
import { dealPuzzle } from "./levels.ts";
import { targetFinishes, targetRecords, type TargetRecordTypes } from "./results.ts";
import { lengthOf, revealOf } from "./reveal.ts";
import {
  accuracyOf,
  applyTargetEvent,
  beginTarget,
  isLooking,
  TARGET_LEVELS,
  type Seat,
  type Target,
  type TargetEvent,
  type TargetSettings,
} from "./round.ts";
import { targetSlides, type TargetSlide } from "./slides.ts";
import { Solver } from "./solver.ts";
import { equationOf, parseFormula, piecesAfter, resultOf, type Step } from "./steps.ts";
import {
  showTarget,
  targetReplay,
  targetViews,
  type OwnTarget,
  type SharedTarget,
  type TargetReplay,
} from "./views.ts";

export interface TargetTypes extends TargetRecordTypes {
  settings: TargetSettings;
  memory: object;
  result: { value: number; distance: number; tiles: number };
  shared: SharedTarget;
  own: OwnTarget;
  replay: TargetReplay;
  slide: TargetSlide;
  figures: object;
}

/** A miss earns at most 50, so a pupil who stays under this hits the target less than half of the time. */
const HELP_BELOW = 60;
/** When a bot has its first number, and when its last. */
const BOT_MS = { first: 6_000, easy: 45_000, medium: 35_000, perfect: 25_000 };

function parseSettings(input: object): Decision<TargetSettings> {
  const read = readFields<TargetSettings>(
    {
      level: wholeNumber(1, TARGET_LEVELS),
      roundSeconds: timeLimit(),
      countdownSeconds: countdown(),
    },
    input,
  );
  return read.ok ? accept({ level: 3, roundSeconds: 75, countdownSeconds: 3, ...read.value }) : read;
}

function activeSeat({ seats }: Target, id: string): Decision<Seat> {
  const seat = findById(seats, id);
  if (!seat || seat.withdrawn) return refuse("not_your_turn", "error.round.watching");
  return seat.done ? refuse("invalid_move", "error.target.done") : accept(seat);
}

function submit(
  round: Target,
  id: string,
  steps: unknown,
  at: number,
): Decision<TargetEvent & { type: "submit" }> {
  const seat = activeSeat(round, id);
  const pieces = seat.ok ? piecesAfter(round, steps) : seat;
  if (!pieces.ok) return pieces;
  const way = pieces.value.at(-1);
  if (!way?.steps.length)
    return refuse("invalid_request", "error.target.steps", { max: round.tiles.length - 1 });
  return accept({ type: "submit", id, way, at });
}

/** The next step from where the player's `steps` have left their tiles, or else that they must undo one. */
function advise(
  round: Target,
  id: string,
  { steps = [] }: Readonly<Record<string, unknown>>,
): Decision<Advice> {
  const seat = activeSeat(round, id);
  if (!seat.ok) return seat;
  const pieces = piecesAfter(round, steps);
  if (!pieces.ok) return pieces;
  const { signs, target, best } = round;
  const say = (
    key: "rules.target.hint.undo" | "rules.target.hint.made" | "rules.target.hint.shorter",
  ): Decision<Advice> => accept({ value: target, message: message(key) });
  const rest = new Solver(
    pieces.value.map(({ value }) => value),
    signs,
  ).shortest(target);
  if (!rest) return say("rules.target.hint.undo");
  // Whoever has a hit already is looking for a shorter one, and must not be led to another as long.
  const { way } = seat.value;
  const end = piecesAfter(round, [...(steps as Step[]), ...rest]);
  const length = (end.ok && end.value.findLast(({ value }) => value === target)?.steps.length) || 0;
  if (way?.value === target && length >= way.steps.length && length > best.length)
    return say("rules.target.hint.shorter");
  const [step] = rest;
  if (!step) return say("rules.target.hint.made");
  const [left, sign, right] = step;
  const operation = { "+": "add", "-": "subtract", "*": "multiply", "/": "divide" }[sign];
  return accept({
    value: resultOf(step) ?? 0,
    message: message("rules.target.hint.step", { left, operation, right }),
  });
}

/** A longer hit can still be beaten, so only this counts as a win for those who backed the player. */
function hasShortest(round: Target, seat: Seat | undefined): boolean {
  return seat?.way !== undefined && accuracyOf(round, seat.way) === 100;
}

/** Bots hurry once no person is looking, and always answer before the clock ends. */
function botMovesAt({ seats, startedAt, settings }: Target, seat: Seat, index: number): number | null {
  if (startedAt === null || !isLevel(seat.kind) || !isLooking(seat)) return null;
  const hasPeople = seats.some(({ kind }) => !isLevel(kind));
  if (hasPeople && !seats.some((other) => !isLevel(other.kind) && isLooking(other))) return startedAt;
  const thinking = BOT_MS[seat.way ? seat.kind : "first"] + (index % 4) * 2_000;
  return startedAt + Math.min(thinking, settings.roundSeconds * 800 || Infinity);
}

function moveBot(round: Target, { id, kind, way }: Seat, { now, random }: Moment): TargetEvent | null {
  if (!isLevel(kind)) return null;
  const { tiles, signs, target } = round;
  const event = submit(round, id, chooseSteps({ tiles, signs, target }, way ? kind : "first", random), now);
  return event.ok ? { ...event.value, ...(way && { done: true }) } : { type: "done", id };
}

export const targetGame: Game<TargetTypes> = {
  parseSettings,
  deal(settings, { entrants, company, random }) {
    if (entrants.length === 0) return refuse("not_enough_players", "error.guess.noPlayers");
    const puzzle = dealPuzzle(settings.level, random);
    return accept({
      ...puzzle,
      settings,
      company,
      seats: entrants,
      startedAt: null,
      clock: null,
      ended: null,
    });
  },
  begin: beginTarget,
  apply: applyTargetEvent,
  isOver: (round) => round.ended !== null,
  isIn: (round, id) => findById(round.seats, id) !== undefined,

  move(round, id, input, { now }) {
    const steps: Decision<Step[]> = parseFormula(input);
    const event = steps.ok ? submit(round, id, steps.value, now) : steps;
    if (!event.ok) return event;
    const { value, steps: used } = event.value.way;
    return accept({
      event: event.value,
      result: { value, distance: Math.abs(value - round.target), tiles: used.length + 1 },
    });
  },
  actions: {
    /** Takes `steps`. The last one's result is kept if it is the caller's best, and a step that does not lead to it costs no tile. */
    submit: { decide: (round, id, { steps }, { now }) => submit(round, id, steps, now) },
    /** The caller stops looking. The server never does this for them, even at an accuracy of 100. */
    done: {
      decide(round, id) {
        const seat = activeSeat(round, id);
        return seat.ok ? accept({ type: "done", id }) : seat;
      },
    },
  },
  withdraw: (round, id, why, cause) =>
    !round.ended && activeSeat(round, id).ok ? { type: "withdraw", id, why, at: cause?.at } : null,
  stop: () => ({ type: "end", how: "stopped" }),
  admit: ({ seats }, entrant) => (mayEnter(seats, entrant.id) ? { type: "enter", entrant } : null),
  views: targetViews,
  result: (round) => ({ finishes: targetFinishes(round), replay: targetReplay(round) }),
  showReplay: showTarget,
  slides: targetSlides,

  clocks: {
    dueAt: (round) => round.clock?.endsAt ?? null,
    run: runRoundClock,
    remove: () => ({ type: "clock", clock: null }),
  },
  bots: timedForEach((round) => (round.ended ? [] : round.seats), botMovesAt, moveBot),
  absences: {
    patienceMs: 30_000,
    of: ({ seats }, awaySince) => whileOnlyAway(seats.filter(isLooking), awaySince),
  },
  advise,
  isSecretKnown: ({ seats, target }) => seats.some(({ way }) => way?.value === target),
  backing: {
    contenders: (round) =>
      round.ended
        ? []
        : round.seats.filter((seat) => isLooking(seat) && !hasShortest(round, seat)).map(({ id }) => id),
    hasWon: (round, id) => hasShortest(round, findById(round.seats, id)),
  },
  match: {
    levelOf: ({ level }) => String(level),
    party: [
      {
        name: "target",
        part: "private",
        quota: () => 1,
        plan: (random) => ({
          settings: { level: between(2, 3, random), roundSeconds: 45 },
          intro: message("rules.target.party"),
        }),
      },
    ],
    revealMs: (round) => lengthOf(revealOf(targetViews(round).shared(EVERYONE, []))),
  },
  grading: {
    figures: [],
    helpBelow: HELP_BELOW,
    movesText: ({ players }) => new Map(players.map((way) => [way.playerId, equationOf(way)])),
  },
  records: targetRecords,
};
