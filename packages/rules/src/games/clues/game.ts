import { message } from "@numberhall/messages";
import { eachAway } from "../../core/absences.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { countdown, oneOf, readFields, timeLimit, wholeNumber } from "../../core/fields.ts";
import { EVERYONE, type Deal, type Game } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import { isLevel } from "../../core/player.ts";
import { between, randomHex } from "../../core/random.ts";
import { parseWholeNumber } from "../../core/typed-input.ts";
import { mayReturn, MOST_SEATS } from "../../core/seats.ts";
import { CLUE_LEVELS, CLUE_SUBJECTS, gridOf } from "./clues.ts";
import { cluesReplay, showClues, type CluesReplay } from "./replay.ts";
import { countAnswers, cluesFinishes, cluesRecords, type CluesRecordTypes } from "./results.ts";
import {
  applyCluesEvent,
  beginClues,
  firstPuzzles,
  isPlaying,
  memberOf,
  puzzleFor,
  tableOf,
  type Clues,
  type CluesSettings,
} from "./round.ts";
import { freeCharacter, mostAtTable, seatTables, type Seating } from "./seating.ts";
import { cluesSlides, type CluesSlide } from "./slides.ts";
import { presentAt, puzzleAt, type Table } from "./table.ts";
import { bots, clocks, revealMs } from "./timed.ts";
import { cluesViews, type OwnClues, type SharedClues } from "./views.ts";

export interface CluesTypes extends CluesRecordTypes {
  settings: CluesSettings;
  memory: { readonly tables?: readonly Seating[] };
  /** `answered` is set if the proposal completed the table's answer. */
  result: { value: number; answered?: "right" | "wrong" };
  shared: SharedClues;
  own: OwnClues;
  replay: CluesReplay;
  slide: CluesSlide;
  figures: object;
}

const WALKING_SECONDS = 30;
/** A table waits this long for someone who is away before their clue passes on. */
const PATIENCE_MS = 10_000;

function parseSettings(input: object): Decision<CluesSettings> {
  const read = readFields<Required<CluesSettings>>(
    {
      level: wholeNumber(1, CLUE_LEVELS),
      about: oneOf(CLUE_SUBJECTS),
      puzzles: wholeNumber(1, 10),
      roundSeconds: timeLimit(),
      countdownSeconds: countdown(),
      tableSize: wholeNumber(2, 4),
      tables: oneOf(["keep", "reshuffle"]),
    },
    input,
  );
  if (!read.ok) return read;
  return accept({
    level: 2,
    puzzles: 3,
    roundSeconds: 180,
    countdownSeconds: 5,
    tableSize: 3,
    tables: "keep",
    ...read.value,
  });
}

function deal(settings: CluesSettings, terms: Deal<CluesTypes["memory"]>): Decision<Clues> {
  const { proofId, number, entrants, sides, company, memory, random } = terms;
  if (entrants.length === 0) return refuse("not_enough_players", "error.guess.noPlayers");
  const dealt = { proofId, number, seed: randomHex(random), settings, company };
  const kept = (settings.tables === "keep" && memory?.tables) || [];
  const tables: Table[] = [];
  const firstPuzzle = firstPuzzles(dealt, random);
  for (const { character, ids } of seatTables(sides, kept, settings, random)) {
    const [id, members] = [String(tables.length + 1), ids.flatMap((each) => findById(entrants, each) ?? [])];
    const puzzles = [firstPuzzle(members)];
    tables.push({ id, character, members, puzzles, stage: "solving", since: 0, lead: null });
  }
  const mustWalk = company === "pupils" && tables.length > 1 && kept.length === 0;
  const seats = tables.flatMap(({ id: table, members }) => members.map(({ id }) => ({ id, table })));
  return accept({
    ...dealt,
    walkingSeconds: mustWalk ? WALKING_SECONDS : 0,
    tables,
    seats,
    startedAt: null,
    clock: null,
    ended: null,
  });
}

function tableIn(stage: Table["stage"], round: Clues, id: string): Decision<Table> {
  const table = tableOf(round, id);
  if (!table || memberOf(round, id)?.withdrawn) return refuse("not_your_turn", "error.round.watching");
  return table.stage === stage
    ? accept(table)
    : refuse("wrong_phase", "error.clues.stage", { stage: table.stage });
}

export const cluesGame: Game<CluesTypes> = {
  parseSettings,
  deal,
  begin: beginClues,
  apply: applyCluesEvent,
  isOver: (round) => round.ended !== null,
  isIn: (round, id) => findById(round.seats, id) !== undefined,

  move(round, id, input, { now }) {
    const table = tableIn("solving", round, id);
    if (!table.ok) return table;
    const read = parseWholeNumber(input);
    if (!read.ok) return read;
    const [{ value }, max, before] = [read, gridOf(round.settings.level), puzzleAt(table.value)];
    if (value < 1 || value > max) return refuse("invalid_move", "error.clues.offGrid", { max });
    if (before.answers.includes(value)) return refuse("invalid_move", "error.clues.tried", { value });
    const event = { type: "propose", id, value, at: now } as const;
    const { answers, secret } = puzzleAt(tableOf(applyCluesEvent(round, event), id) ?? table.value);
    const isAnswer = answers.length > before.answers.length;
    return accept({
      event,
      result: { value, ...(isAnswer && { answered: answers.at(-1) === secret ? "right" : "wrong" }) },
    });
  },
  actions: {
    /** While the table is `solving`, takes the caller's proposal back. */
    retract: {
      decide(round, id, _fields, { now }) {
        const table = tableIn("solving", round, id);
        return table.ok ? accept({ type: "propose", id, at: now }) : table;
      },
    },
    /** While it is `solving`, shows the caller's clues to their table. A class refuses it. */
    show: {
      decide(round, id) {
        if (round.company === "pupils") return refuse("invalid_move", "error.clues.talk");
        const table = tableIn("solving", round, id);
        return table.ok ? accept({ type: "show", id }) : table;
      },
    },
    /** Cuts the table's `reveal` short, once all of its members have sent it. */
    next: {
      decide(round, id) {
        const table = tableIn("reveal", round, id);
        return table.ok ? accept({ type: "next", id }) : table;
      },
    },
  },
  withdraw(round, id, why, cause) {
    const isAtWork =
      !round.ended && tableOf(round, id)?.stage !== "done" && memberOf(round, id)?.withdrawn === undefined;
    return isAtWork && tableOf(round, id) ? { type: "withdraw", id, why, at: cause?.at } : null;
  },
  stop: () => ({ type: "end", how: "stopped" }),
  admit(round, entrant, { now: at, random }, isOnSide = () => true) {
    const [own, member] = [tableOf(round, entrant.id), memberOf(round, entrant.id)];
    if (own) return member && mayReturn(member) ? { type: "enter", entrant, table: own.id, at } : null;
    if (round.seats.length >= MOST_SEATS) return null;
    // Someone who is away keeps their seat, so that the table is never too large when they return.
    const seatsAt = ({ members }: Table): number =>
      members.filter(({ withdrawn }) => withdrawn !== "removed" && withdrawn !== "resigned").length;
    const [smallest] = round.tables
      .filter((table) => isPlaying(table) && seatsAt(table) < mostAtTable(round.settings.level))
      .filter(
        (table) =>
          !isLevel(entrant.kind) && presentAt(table).every(({ id, kind }) => !isLevel(kind) && isOnSide(id)),
      )
      .sort((a, b) => presentAt(a).length - presentAt(b).length);
    if (smallest) return { type: "enter", entrant, table: smallest.id, at };
    const id = String(round.tables.length + 1);
    const character = freeCharacter(
      round.tables.map((table) => table.character),
      random,
    );
    return {
      type: "enter",
      entrant,
      table: id,
      opens: { character, puzzle: puzzleFor(round, { id, puzzles: [] }, [entrant], round.tables) },
      at,
    };
  },
  views: cluesViews,
  result: (round) => ({ finishes: cluesFinishes(round), replay: cluesReplay(round) }),
  showReplay: showClues,
  countAnswers,
  slides: cluesSlides,

  clocks: { ...clocks, remove: () => ({ type: "clock", clock: null }) },
  bots,
  absences: {
    patienceMs: PATIENCE_MS,
    of({ tables }, awaySince) {
      const atWork = tables.filter(isPlaying).map(presentAt);
      const attended = atWork.filter((members) => members.some(({ id }) => awaySince(id) === null));
      // While anyone plays on, a table at which nobody is left keeps its clues as they are, for when they come back.
      return eachAway((attended.length > 0 ? attended : atWork).flat(), awaySince);
    },
  },
  backing: {
    contenders: ({ tables, ended }) =>
      ended
        ? []
        : tables
            .filter(isPlaying)
            .flatMap(presentAt)
            .map(({ id }) => id),
    hasWon: (round, id) => tableOf(round, id)?.stage === "done",
  },
  remember: ({ tables }) => ({
    tables: tables.map(({ character, members }) => ({ character, ids: members.map(({ id }) => id) })),
  }),
  match: {
    levelOf: ({ level, puzzles }) => (puzzles >= 3 ? String(level) : undefined),
    revealMs(round) {
      const { showcase, ending } = cluesViews(round).shared(EVERYONE, []);
      return showcase && ending !== "stopped" ? revealMs(showcase) : 0;
    },
    party: [
      {
        name: "clues",
        part: "staple",
        // With fewer than four there is one table, and the round could change nobody's place.
        quota: ({ people, players }) =>
          Number(players === 1 || people >= 4 || (people > 1 && players > people)),
        plan: (random, { people }) => ({
          settings: {
            level: between(2, 3, random),
            puzzles: 2,
            roundSeconds: 100,
            tables: "reshuffle",
            tableSize: people < 5 ? 2 : 3,
          },
          intro: message("rules.clues.party"),
        }),
      },
    ],
  },
  grading: {
    figures: [],
    helpBelow: 60,
    movesText: ({ tables }) =>
      new Map(
        tables.flatMap(({ playerIds, puzzles }) => {
          const text = puzzles
            .flatMap(({ answers, secret }) =>
              answers.length > 0 ? [`${answers.join(" ")} (${secret})`] : [],
            )
            .join("; ");
          return playerIds.map((id) => [id, text] as const);
        }),
      ),
  },
  records: cluesRecords,
};
