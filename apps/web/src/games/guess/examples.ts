// A moving example for each kind of race. The rules answer its guesses, so it cannot teach anything false.
import {
  answersTo,
  isAllowed,
  PUZZLES,
  scaled,
  unscaled,
  type GuessResult,
  type GuessSettings,
  type Hint,
  type Puzzle,
} from "@numberhall/rules/guess";
import { numberText } from "../../app/numbers.ts";
import { message } from "../../app/text.ts";
import {
  along,
  between,
  numberLine,
  type Beat,
  type Storyboard,
  type Thing,
} from "../../components/example/storyboard.ts";
import { FEEDBACK_LOOK } from "../feedback.ts";
import { variantName } from "./variants.ts";

/** A range is drawn as it is if three guesses fit into it and its numbers are short. */
const DRAWN = { narrowest: 9, largest: 1_000 };

function tileFor({ value, feedback }: Pick<GuessResult, "value" | "feedback">): Thing {
  return { text: value, ...FEEDBACK_LOOK[feedback] };
}

function pictureOf(hint: Hint): Thing {
  if (!("value" in hint)) return { art: hint.kind === "colder" ? "snowflake" : "fire", size: 1.8 };
  if (hint.kind === "above" || hint.kind === "below")
    return { text: `? ${hint.kind === "above" ? ">" : "<"} ${numberText(hint.value)}`, tone: "sun" };
  return { text: `? ÷ ${hint.value}`, icon: hint.kind === "divisible" ? "check" : "close", tone: "sun" };
}

/** On an open board each guess is another player's, and the last of them wins. */
function closingIn(given: Puzzle, isOpen: boolean): Beat[] {
  const whole = (value: number): number => scaled(value, given.places);
  const fits =
    whole(given.max - given.min) >= DRAWN.narrowest &&
    whole(Math.max(-given.min, given.max)) <= DRAWN.largest;
  const puzzle = fits ? given : { ...given, ...(given.places ? { min: 0, max: 1 } : { min: 1, max: 100 }) };
  const { min, max, allowed } = puzzle;
  const [low = 0, high = 0, secret = 0] = [0.5, 0.96, 0.73].map((share) => {
    const value = Math.floor(whole(min) + whole(max - min) * share);
    return unscaled(isAllowed(value, allowed) ? value : value - 1, given.places);
  });
  const xOf = (value: number): number => along((value - min) / (max - min));
  const guesses = answersTo(puzzle, { value: secret }, [low, high, secret]);
  const [first = {}, second = {}, hit = {}] = guesses.map((guess) => ({
    ...tileFor(guess),
    x: xOf(guess.value),
    y: 4.5,
    size: puzzle.places ? 0.8 : max - min > 100 ? 0.9 : 1,
  }));
  const hint = guesses[1]?.hint;
  return [
    {
      ...numberLine({ text: min }, { text: max }),
      window: { ...between(along(0), along(1)), y: 6, size: 0.7, tone: "sun" },
      allowed:
        allowed === "any"
          ? null
          : { text: allowed === "even" ? "2 · 4 · 6 …" : "1 · 3 · 5 …", x: 10, y: 7.2 },
      secret: { text: "?", tone: "grape", x: xOf(secret), y: 1.6, size: 1.4, tilt: -5 },
      lion: isOpen ? { character: "lion", x: 1.4, y: 2.4 } : null,
      panda: isOpen ? { character: "panda", x: 2.8, y: 2.4 } : null,
      fox: { character: "fox", x: 4.2, y: 2.4 },
    },
    { fox: { x: xOf(low) }, first },
    { window: between(xOf(low), along(1)) },
    { [isOpen ? "panda" : "fox"]: { x: xOf(high) }, second },
    {
      window: between(xOf(low), xOf(high)),
      bulb: hint ? { art: "light-bulb", x: 1.4, y: 1.4, size: 1.6 } : null,
      hint: hint ? { x: "value" in hint ? 4.6 : 3.2, y: 1.4, ...pictureOf(hint) } : null,
    },
    {
      [isOpen ? "lion" : "fox"]: { x: xOf(secret), y: 2.5 },
      secret: hit,
      window: between(xOf(secret) - 0.35, xOf(secret) + 0.35),
      crown: { art: "crown", x: xOf(secret), y: 1.1, size: 1.5 },
    },
  ];
}

function climbing(): Beat[] {
  const step = (index: number, max: number): Beat => ({
    [`step${index}`]: { x: 4.2 + 3.9 * index, y: 8, width: 3.7, size: 3 + 2.2 * index, tone: "faint" },
    [`range${index}`]: { x: 4.2 + 3.9 * index, y: 7.3, text: `1–${max}` },
  });
  const found = (index: number, value: number): Beat => ({
    [`found${index}`]: {
      ...tileFor({ value, feedback: "correct" }),
      x: 4.2 + 3.9 * index,
      y: 5.6 - 1.1 * index,
    },
    time: between(2.6, 9 - 2 * index),
  });
  return [
    {
      ...step(0, 10),
      ...step(1, 20),
      ...step(2, 50),
      ...step(3, 100),
      watch: { art: "stopwatch", x: 1.4, y: 1.2, size: 1.7 },
      time: { ...between(2.6, 11), y: 1.3, size: 0.6, tone: "coral" },
      fox: { character: "fox", x: 4.2, y: 3.8 },
    },
    found(0, 7),
    { fox: { x: 8.1, y: 2.7 } },
    found(1, 13),
    { fox: { x: 12, y: 1.6 } },
    found(2, 42),
    { fox: { x: 15.9, y: 2.2 }, flag: { art: "triangular-flag", x: 17.5, y: 2.3, size: 1.8 } },
  ];
}

function lying(): Beat[] {
  const puzzle = { ...PUZZLES.medium, variant: "lie" } as const;
  const guesses = answersTo(puzzle, { value: 30, lieAt: 1 }, [50, 60, 50, 30]);
  const [lie = {}, next = {}, again = {}, hit = {}] = guesses.map((guess, index) => ({
    [`guess${index}`]: { ...tileFor(guess), x: 3.2 + 4.5 * index, y: 5.6, size: 1.3 },
    fox: { x: 3.2 + 4.5 * index },
  }));
  return [
    { fox: { character: "fox", x: 10, y: 2.6, size: 1.3 } },
    lie,
    next,
    again,
    { guess0: { tilt: -14 }, liar: { art: "lying-face", x: 3.2, y: 2.6, size: 2.6 } },
    hit,
  ];
}

function cracking(length: number): Beat[] {
  const [code, tried] = [[5, 7, 1, 9].slice(0, length), [5, 1, 2, 3].slice(0, length)];
  const row = (name: string, digits: number[], look: Thing): Beat =>
    Object.fromEntries(
      digits.map((text, place) => [name + place, { text, x: 6 + 2.1 * place, size: 1.2, ...look }]),
    );
  const x = 6.9 + 2.1 * length;
  return [
    {
      lock: { art: "locked", x: 3, y: 1.5, size: 2.2 },
      ...row("code", code, { y: 1.5, tone: "grape" }),
      fox: { character: "fox", x: 3, y: 4.1 },
    },
    row("tried", tried, { y: 4.1, tone: "cream" }),
    { code0: { tone: "mint", tilt: -8 }, placed: { text: 1, icon: "check", tone: "mint", x, y: 4.1 } },
    {
      code2: { tone: "sun", tilt: 8 },
      misplaced: { text: 1, icon: "swap", tone: "sun", x: x + 2.7, y: 4.1 },
    },
    { fox: { y: 6.5 }, ...row("right", code, { y: 6.5, tone: "cream" }) },
    { lock: { art: "gem-stone" }, cracked: { text: length, icon: "check", tone: "mint", x, y: 6.5 } },
  ];
}

export function raceExample(
  settings: Partial<Puzzle & Pick<GuessSettings, "difficulty" | "board">>,
): Storyboard {
  const puzzle = { ...PUZZLES[settings.difficulty ?? "medium"], ...settings };
  const { variant = "plain", length = 3, hints, allowed, board } = puzzle;
  if (variant !== "plain")
    return {
      title: variantName(variant),
      text: message("page.guess.example.variant", { variant }),
      beats: variant === "sprint" ? climbing() : variant === "lie" ? lying() : cracking(length),
    };
  const twist = board === "open" ? board : hints === "none" ? allowed : "hints";
  return {
    title: message("page.guess.title"),
    text: message("page.guess.example.plain", { twist }),
    beats: closingIn(puzzle, board === "open"),
  };
}
