// A moving example for each kind of question, and one for bets.
import { POINTS, type EstimateSettings, type QuestionKind } from "@numberhall/rules/estimate";
import { message } from "../../app/text.ts";
import {
  along,
  numberLine,
  type Beat,
  type Storyboard,
  type Thing,
} from "../../components/example/storyboard.ts";

const PLAYERS = ["fox", "panda", "lion"] as const;
const QUESTION = { x: 10, y: 1.4, size: 1.3 };

/** Each player drops onto the line in turn, at their share of it. */
function markers(...shares: number[]): Beat[] {
  return shares.map((share, index) => {
    const character = PLAYERS[index] ?? "fox";
    return { [character]: { character, x: along(share), y: 4.7 } };
  });
}

/** The truth lands under the line, and then the closest marker is crowned. */
function ending(truth: number, closest: number, look: Thing = {}): Beat[] {
  return [
    {
      pin: { x: along(truth), y: 6, width: 0.3, size: 1.2, tone: "mint" },
      truth: { x: along(truth), y: 7.05, size: 0.95, tone: "mint", ...look },
    },
    { crown: { art: "crown", x: along(closest), y: 3.2, size: 1.5 } },
  ];
}

function placing(text: string | number, max: number, share: number, answer = text): Beat[] {
  return [
    { ...numberLine({ text: 0 }, { text: max }), truth: { ...QUESTION, text, tone: "sun" } },
    ...markers(share - 0.35, share + 0.04, share + 0.2),
    ...ending(share, share + 0.04, { text: answer }),
  ];
}

function counting(): Beat[] {
  const COUNT = 20;
  // A sunflower's seeds look scattered, and never touch.
  const dots = (look: (x: number, y: number) => Thing): Beat =>
    Object.fromEntries(
      Array.from({ length: COUNT }, (_, index) => {
        const [radius, angle] = [Math.sqrt((index + 0.5) / COUNT), index * 2.4];
        return [`dot${index}`, look(radius * Math.cos(angle), radius * Math.sin(angle))];
      }),
    );
  const [first = {}, second = {}, third = {}] = markers(0.2, 0.44, 0.8);
  return [
    {
      ...numberLine({ text: 0 }, { text: 50 }),
      ...dots((x, y) => ({ art: "gem-stone", x: 10 + 5 * x, y: 2.8 + 2.2 * y })),
      eyes: { art: "eyes", x: 2, y: 1.6, size: 2 },
    },
    {},
    {
      ...dots((x, y) => ({ x: 15.5 + 2.6 * x, y: 1.7 + 1.2 * y, size: 0.55 })),
      cover: { x: 15.5, y: 1.7, width: 6, size: 3, tone: "grape" },
      truth: { ...QUESTION, text: "?", tone: "sun" },
    },
    { ...first, ...second },
    third,
    ...ending(COUNT / 50, 0.44, { text: COUNT }).map((beat) => ({ ...beat, cover: null })),
  ];
}

function guessingAFriend(): Beat[] {
  return [
    {
      ...numberLine({ text: 0 }, { text: 60 }),
      friend: { character: "unicorn", x: 7.2, y: 1.5, size: 1.2 },
      clock: { art: "alarm-clock", x: 9.8, y: 1.5, size: 2 },
      truth: { ...QUESTION, x: 12.3, text: "?", tone: "sun" },
    },
    ...markers(0.15, 0.45, 0.9),
    ...ending(0.75, 0.9, { text: 45 }).map((beat) => ({
      ...beat,
      friend: { x: along(0.75), y: 4.7, size: 1 },
    })),
  ];
}

function followingAClue(): Beat[] {
  return [
    {
      ...numberLine({ art: "snowflake", size: 1.4 }, { art: "fire", size: 1.4 }),
      giver: { character: "unicorn", x: 2.2, y: 1.5, size: 1.2 },
      point: { art: "bullseye", x: along(0.7), y: 6, size: 1.5 },
    },
    { point: null, clue: { art: "hot-beverage", x: 5, y: 1.4, size: 2.2 } },
    ...markers(0.42, 0.66, 0.92),
    ...ending(0.7, 0.66, { art: "bullseye", size: 1.4 }),
  ];
}

function betting(): Beat[] {
  const coin = (share: number, y: number): Thing => ({ art: "coin", x: along(share), y, size: 1.3 });
  const [truth = {}] = ending(0.55, 0.5, { icon: "flag" });
  return [
    markers(0.15, 0.5, 0.85).reduce((all, beat) => ({ ...all, ...beat }), {
      ...numberLine({ text: 0 }, { text: 100 }),
      first: coin(0.4, 1),
      second: coin(0.5, 1),
      third: coin(0.6, 1),
    }),
    { first: coin(0.46, 3) },
    { third: coin(0.85, 3) },
    { second: coin(0.54, 3) },
    truth,
    {
      third: { size: 0.7 },
      prize: { text: `+${POINTS.bet}`, tone: "sun", x: 10, y: 1.3, size: 1.1, tilt: -4 },
    },
  ];
}

function lineFor(topic: EstimateSettings["topic"]): Beat[] {
  if (topic === "fractions") return placing("3/4", 1, 0.75);
  if (topic === "operations") return placing("7 × 9", 100, 0.63);
  return placing(70, 100, 0.7);
}

export function estimateExamples({ kinds = ["line"], bets, topic }: Partial<EstimateSettings>): Storyboard[] {
  const beats: Record<QuestionKind | "bets", () => Beat[]> = {
    line: () => lineFor(topic),
    dots: counting,
    friend: guessingAFriend,
    scale: followingAClue,
    own: () => placing("?", 100, 0.6, 60),
    bets: betting,
  };
  return [...kinds, ...(bets ? (["bets"] as const) : [])].map((kind) => ({
    title: message("page.estimate.title"),
    text: message("page.estimate.example", { kind }),
    beats: beats[kind](),
  }));
}
