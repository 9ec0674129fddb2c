// Draws each question when it is due, so that it suits whoever is playing by then.

import { commitmentOf } from "../../core/commitment.ts";
import { isLevel } from "../../core/player.ts";
import { between, pick, randomHex, type Random } from "../../core/random.ts";
import { secretRandom } from "../../core/secret-random.ts";
import { pickUnseen } from "../../core/seen.ts";
import { LINE_TOPICS, lineQuestion, turnsFor, valueOf } from "./line.ts";
import { FRIEND_PROMPTS, OPPOSITES } from "./prompts.ts";
import { CIRCLE, type Asked, type Question } from "./questions.ts";
import type { Estimate, Seat } from "./round.ts";
import type { QuestionKind } from "./settings.ts";

const FEWEST_DOTS = 15;
/** For each level, the ends that a `dots` line can have. The end is drawn before the count, so it tells nothing else. */
const DOTS_ENDS = [[50], [50, 100], [100, 150, 200, 300], [200, 300, 400], [300, 400]];
const THINGS = 840;

type Drawing = Omit<Estimate, "asked">;

function peopleIn({ seats }: Drawing): Seat[] {
  return seats.filter(({ kind, withdrawn }) => !isLevel(kind) && !withdrawn);
}

/** Whoever has gone longest without this part, and of those someone who has not just had the other. */
function subjectFor(round: Drawing, kind: "friend" | "scale", random: Random): Seat | undefined {
  const people = peopleIn(round);
  if (people.length < CIRCLE) return undefined;
  const [own, other] = [round.subjects[kind], round.subjects[kind === "friend" ? "scale" : "friend"]];
  const awake = people.filter(({ silent }) => !silent);
  const wait = ({ id }: Seat): number => own.indexOf(id) * 2 + Number(other.at(-1) === id);
  const longest = Math.min(...awake.map(wait));
  const due = awake.filter((seat) => wait(seat) === longest);
  return due.length > 0 ? pick(due, random) : undefined;
}

function drawn(round: Drawing, question: Question, truth: number, random: Random): Asked {
  const salt = randomHex(random);
  return {
    question: { ...question, commitment: commitmentOf(round.proofId, round.number, truth, salt) },
    truth,
    salt,
  };
}

/** How often a question is drawn before its form, and then its whole level, is taken to have no new one. */
const TRIES = { form: 60, level: 120 };

function askLine({ settings, reveals, order, seed }: Drawing, number: number, random: Random): Asked {
  const lines = reveals.flatMap(({ question }) => question.expression ?? []);
  const turns = turnsFor(order.filter((kind) => kind === "line").length, secretRandom(`${seed}:turns`));
  // The lowest levels have fewer questions than the longest round.
  for (let tries = 0; ; tries++) {
    const topic = settings.topic ?? pick(LINE_TOPICS, random);
    const turn = settings.topic && tries < TRIES.form ? turns[lines.length] : undefined;
    const line = lineQuestion(topic, settings.level, random, turn);
    if (tries === TRIES.level || !lines.includes(line.expression))
      return { question: { number, kind: "line", ...line, topic }, truth: valueOf(line.expression) };
  }
}

function ask(round: Drawing, kind: QuestionKind, number: number, random: Random): Asked | undefined {
  if (kind === "line") return askLine(round, number, random);
  if (kind === "dots") {
    const max = pick(DOTS_ENDS[round.settings.level - 1] ?? [], random);
    const question = { number, kind, min: 0, max, thing: random(THINGS) };
    return drawn(round, question, between(FEWEST_DOTS, max, random), random);
  }
  if (kind === "own") {
    const next = round.own[round.reveals.filter(({ question }) => question.kind === "own").length];
    if (!next) return undefined;
    const { text, unit, min, max, answer } = next;
    return { question: { number, kind, min, max, text, unit }, truth: answer };
  }
  const subjectId = subjectFor(round, kind, random)?.id;
  if (subjectId === undefined) return undefined;
  if (kind === "friend") {
    const { id, min, max, text } = pickUnseen(FRIEND_PROMPTS, round.seen, random);
    return { question: { number, kind, min, max, subjectId, prompt: text }, promptId: id };
  }
  const { id, low, high } = pickUnseen(OPPOSITES, round.seen, random);
  const question = { number, kind, min: 0, max: 100, subjectId, low, high };
  return { ...drawn(round, question, between(0, 100, random), random), promptId: id };
}

/** The question for the round's next place. A kind that cannot be asked just now makes way for another. */
export function nextQuestion(round: Drawing, number: number, unwanted?: QuestionKind): Asked {
  const random = secretRandom(`${round.seed}:${number}`);
  const place = round.reveals.length;
  const kinds = [...round.order.slice(place), ...round.order.slice(0, place), "dots" as const];
  for (const kind of new Set(kinds)) {
    const asked = kind === unwanted ? undefined : ask(round, kind, number, random);
    if (asked) return asked;
  }
  return askLine(round, number, random);
}
