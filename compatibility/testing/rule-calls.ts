// Fixed inputs for every function of `numberhall/rules`.

import { plain } from "./entries.ts";
import type { Transcript } from "./samples.ts";

const AT = 1_700_000_000_000;
const DAY = 86_400_000;
const LEVELS = ["easy", "medium", "perfect"];
const HINTS = ["none", "halfway", "warmth", "divisor"];

type Call = (name: string, ...args: unknown[]) => any;
type Note = (label: string, value: unknown) => void;

function basics(call: Call, note: Note, rules: any) {
  call("accept", 5);
  call("refuse", "invalid_move", "Any sentence, {even} one with 'braces'.");
  for (const seconds of [0, 30]) call("startClock", AT, seconds);
  for (const [now, servingSince] of [
    [AT, 0],
    [AT + 5000, 0],
    [AT + 100, AT + 50],
  ]) {
    call("fellInOutage", AT, { now, servingSince });
    for (const extended of [undefined, true])
      call("extendClock", { endsAt: AT, extended }, { now, servingSince });
  }
  for (const pair of [
    [1, 2],
    [null, 2],
    [3, undefined],
    [null, null],
  ])
    call("earliest", ...pair);
  for (const kind of ["person", "script", ...LEVELS]) call("isLevel", kind);
  const list = [{ id: "a" }, { id: "b" }];
  for (const id of ["a", "b", "c"]) {
    call("findById", list, id);
    call(
      "isSameById",
      list,
      call("changeById", list, "b", (item: object) => ({ ...item, n: 1 })),
      id,
    );
  }
  for (const seed of [0, 1, 2 ** 31]) {
    const random = call("seededRandom", seed);
    note(
      "its draws",
      [2, 10, 1000, 2e9].map((below) => random(below)),
    );
    call("pick", ["a", "b", "c"], random);
    call("between", -5, 500, random);
    call("randomHex", random);
  }
  for (const input of [
    7,
    -0,
    1.5,
    1e20,
    null,
    "",
    " 42 ",
    "−3",
    "1,000",
    "1 000",
    "1,00,000",
    "٤٢",
    "4²",
    "1e3",
  ])
    call("parseWholeNumber", input);
  for (const input of ["BKTRW", "bk-trw", "https://example.org/r/bktrw?x", "", "B1", "BK", "BCDFGHJKL"])
    call("parseRoomCode", input);
  for (const input of [" Ana  Lu ", "e\u0301", "\u200b", "x".repeat(25), "👨‍👩‍👧‍👦".repeat(9)])
    for (const name of ["parseName", "charactersOf", "byteLength"]) call(name, input);
  for (const count of [0, 1, 2, 1234, -1234567, 0.5]) {
    call("counted", count, "attempt");
    call("counted", count, "widget");
    call("formatNumber", count);
  }
  for (const items of [[], ["a"], ["a", 2], ["a", "b", 1000]])
    for (const word of ["and", "or"]) call("listed", items, word);
  for (const name of ["guess", "sum15"]) call("gameNamed", name);
  note("the same game each time", rules.gameNamed("guess") === rules.gameNamed("guess"));
}

function guessing(call: Call, note: Note, rules: any) {
  for (const difficulty of ["easy", "medium", "hard", "classic", "custom"]) {
    call("isRanked", difficulty);
    call("parseGuessSettings", { difficulty });
  }
  for (const input of [
    {},
    { min: 2 },
    { colour: 1 },
    { roundSeconds: 5 },
    { difficulty: "custom", min: 200 },
  ])
    call("parseGuessSettings", input);
  for (const used of [0, 6, 7]) call("attemptText", used, 7);
  for (const attempts of [1, 3, 1000]) call("winText", -1234, attempts);
  for (const kind of ["above", "below", "warmer", "colder", "same", "divisible", "indivisible"])
    call("hintText", { kind, value: 1234 });
  call("commitmentOf", "BKTRW", 3, 42, "salt");
  call("halfwaySolutions", 500, { kind: "above", value: 620 });
  call("halfwaySolutions", 500, { kind: "below", value: 333 });

  for (const [hints, allowed] of [
    ...HINTS.map((kind) => [kind, "any"]),
    ["none", "even"],
    ["divisor", "odd"],
  ]) {
    const puzzle = { min: -50, max: 2000, maxAttempts: 8, hints, allowed };
    const [secret, ...values] = [1236, 1000, 1500, 400, 1240, 1234].map((n) => n + Number(allowed === "odd"));
    const guesses = call("judgeGuesses", hints, secret, values);
    call("judgeGuess", hints, secret, guesses, secret);
    for (const value of [7, "8", values[0], 5000, "x"]) call("checkGuess", puzzle, guesses, value);
    for (const value of [-3, 4]) call("isAllowed", value, allowed);
    const all = call("allCandidates", puzzle);
    call("within", all, 10, 5000);
    for (const reading of ["ignore", "bound", "full"]) {
      call("narrow", all, guesses[1], values[0], reading);
      const left = call("candidatesAfter", puzzle, guesses.slice(0, 2), reading);
      const { count, at } = call("enumerate", left);
      note("its first and last", [at(0), at(count - 1)]);
      call("middleCandidate", left);
      for (const value of [secret, 1001, 1499]) call("isCandidate", left, value);
    }
    for (const known of [0, 2, 5]) {
      const sight = { ...puzzle, guesses: guesses.slice(0, known) };
      call("adviseGuess", sight);
      for (const level of LEVELS) call("chooseGuess", sight, level, rules.seededRandom(known));
    }
    call("adviseGuess", { ...puzzle, guesses: [], bounds: { low: 10, high: 11 } });
    for (const tried of [[], [secret], values, [...values, secret]])
      call("reviewGuesses", puzzle, secret, tried);
  }
  for (const [difficulty, secret, values] of [
    ["medium", 37, [50, 25, 37]],
    ["medium", 37, [50, 60, 70, 37]],
    ["medium", 37, [1, 2, 3, 4, 5, 6, 7]],
    ["medium", 1, [50, 25, 12, 6, 3, 1]],
    ["medium", 50, [10, 90, 50]],
    ["easy", 5, [5]],
    ["hard", 777, [500, 750, 777]],
    ["hard", 777, [500, 776, 778, 777]],
    ["hard", 100, [500, 250, 125, 62, 93]],
  ] as const)
    call("reviewGuesses", rules.PUZZLES[difficulty], secret, values);
}

function picking(call: Call, rules: any) {
  const games = [
    [5, 1, 2, 3, 8],
    [5, 2, 8, 6, 7, 3, 1, 9, 4],
    [1, 9, 2, 6, 3],
    [5, 1, 2, 8, 6, 4, 7],
    [1, 5, 2, 9, 3],
  ];
  for (const rule of ["three", "any"]) {
    for (const hand of [[], [6, 9], [1, 5, 9], [1, 2, 4, 8], [2, 4, 5, 6], [1, 2, 3]]) {
      call("holdsLine", rule, call("maskOf", hand));
      call("winningLine", rule, hand);
      call("nearMissText", rule, hand);
    }
    for (const game of games) {
      const won = (picks: number[]) =>
        [0, 1].some((seat) => rules.winningLine(rule, rules.handOf(picks, seat)));
      const picks: number[] = [];
      while (picks.length < game.length && !won(picks)) {
        for (const name of ["scorePicks", "bestPicks", "advisePick"]) call(name, rule, [...picks]);
        for (const level of LEVELS)
          call("choosePick", rule, [...picks], level, rules.seededRandom(picks.length));
        call("winningPicks", rule, [...picks], picks.length % 2);
        picks.push(game[picks.length]);
      }
      call("reviewPicks", rule, picks);
      call("availableIn", picks);
      for (const seat of [0, 1]) call("handOf", picks, seat);
    }
  }
}

function ranking(call: Call, note: Note) {
  for (const period of ["all", "week", "day"]) for (const at of [0, AT]) call("periodAt", period, at);
  const wins = ["easy", "hard", "medium", "hard", "hard", "hard"].map((difficulty, index) => ({
    difficulty,
    attempts: [3, 3, 1, 4, 3, 3][index],
    timeMs: [9, 8, 7, 6, 5, 5][index],
    at: AT - index,
  }));
  for (const sort of ["attempts", "difficulty"]) {
    for (const order of ["asc", "desc"]) {
      for (const only of [undefined, "hard"]) call("bucketsInOrder", sort, order, only);
      for (const name of ["compareBuckets", "compareWins"])
        note("sorted", wins.toSorted(call(name, sort, order)));
    }
  }

  let profile = call("emptyProfile", "ana");
  for (let round = 0; round < 13; round++) {
    const won = round % 4 !== 3;
    const moves = 1 + ((round * 3) % 5);
    const difficulty = round === 5 ? "custom" : round === 6 ? "hard" : "easy";
    const outcome = won ? "won" : round === 7 ? "unfinished" : "lost";
    const score = { game: "guess", playerId: "ana", outcome, moves, difficulty, ranked: won && round !== 5 };
    const timed = { ...score, timeMs: won ? 900 - round : undefined, form: round === 5 ? undefined : moves };
    profile = call("withScore", profile, timed, AT + round * DAY, `replay${round}`);
  }
  let ratings = [undefined, undefined];
  profile = call("emptyProfile", "ana");
  for (const [index, outcome] of ["won", "drew", "lost", "won", "unfinished", "won"].entries()) {
    const at = index === 5 ? AT + DAY : AT;
    const score = { game: "sum15", playerId: "ana", outcome, moves: 3, rule: "three", ranked: true };
    for (const kind of ["person", "script", "perfect"]) {
      call("countsForRating", { ...score, rival: { id: "ben", kind } });
      profile = call("withScore", profile, { ...score, rival: { id: "ben", kind } }, at, "replay");
    }
    const rated = { ...score, rival: { id: "ben", kind: "person" } };
    for (const change of [{ ranked: false }, { rule: "any" }])
      call("countsForRating", { ...rated, ...change });
    ratings = call("rateGame", rated, ...ratings, at) ?? ratings;
    for (const rating of ratings) call("shownRating", rating);
  }
}

export function callEveryFunction(rules: any) {
  const transcript: Transcript = [];
  const note: Note = (label, value) => void transcript.push([label, plain(value)]);
  const call: Call = (name, ...args) => {
    // The label holds only the plain inputs, because objects that the library made may gain keys.
    const label = args.map((arg) => (Object(arg) === arg ? "…" : JSON.stringify(arg)));
    const result = rules[name](...args);
    note(`${name}(${label.join(", ")})`, result);
    return result;
  };
  basics(call, note, rules);
  guessing(call, note, rules);
  picking(call, rules);
  ranking(call, note);
  return transcript;
}
