import { eachAway } from "../../core/absences.ts";
import { hash } from "../../core/commitment.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import type { Deal, Game } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import { isLevel } from "../../core/player.ts";
import { randomHex, shuffled } from "../../core/random.ts";
import { mayEnter } from "../../core/seats.ts";
import { ACTIONS, place } from "./actions.ts";
import { ESTIMATE_KINDS } from "./party.ts";
import { nextQuestion } from "./drawing.ts";
import { CIRCLE, hasSubject } from "./questions.ts";
import { answersText, estimateReplay, lineAnswers, showEstimate, type EstimateReplay } from "./reveals.ts";
import {
  countAnswers,
  estimateFinishes,
  estimateRecords,
  FAIR_ACCURACY,
  type EstimateRecordTypes,
} from "./results.ts";
import { applyEstimateEvent, firstStage, openQuestion, type Estimate, type Subjects } from "./round.ts";
import { isOnlyOwn, parseEstimateSettings, type EstimateSettings, type QuestionKind } from "./settings.ts";
import { estimateSlides, type EstimateSlide } from "./slides.ts";
import { bots, clocks, endStage, notePause } from "./timed.ts";
import { estimateViews, type OwnEstimate, type SharedEstimate } from "./views.ts";

export interface EstimateTypes extends EstimateRecordTypes {
  settings: EstimateSettings;
  memory: { readonly subjects?: Subjects; readonly ownNext?: Estimate["ownFrom"] };
  result: { question: number; value: number };
  shared: SharedEstimate;
  own: OwnEstimate;
  replay: EstimateReplay;
  slide: EstimateSlide;
  figures: object;
}

type Terms = Deal<EstimateTypes["memory"]>;

/** Those of the chosen kinds that these players can play. */
function suitableKinds(
  { kinds, own }: EstimateSettings,
  { entrants, company, authorId }: Terms,
): Decision<QuestionKind[]> {
  const whyNot = (kind: QuestionKind): Decision<never> | undefined => {
    if (kind === "line" || kind === "dots") return undefined;
    if (company === "strangers") return refuse("invalid_request", "error.estimate.strangers");
    if (hasSubject(kind))
      return entrants.filter((entrant) => !isLevel(entrant.kind)).length < CIRCLE
        ? refuse("not_enough_players", "error.estimate.needsThree")
        : undefined;
    if (!own) return refuse("invalid_request", "error.estimate.own.none");
    return entrants.some(({ id }) => id !== authorId)
      ? undefined
      : refuse("not_enough_players", "error.estimate.onlyAuthor");
  };
  const suitable = kinds.filter((kind) => !whyNot(kind));
  return (suitable.length === 0 && kinds.map(whyNot)[0]) || accept(suitable);
}

/** A set that is longer than a round goes on where the room's last round of it stopped. */
function ownPart({ own = [] }: EstimateSettings, { memory }: Terms): Pick<Estimate, "own" | "ownFrom"> {
  const set = hash(JSON.stringify(own)).slice(0, 16);
  const index = memory?.ownNext?.set === set && memory.ownNext.index < own.length ? memory.ownNext.index : 0;
  return { own: own.slice(index), ownFrom: { set, index } };
}

function deal(chosen: EstimateSettings, terms: Terms): Decision<Estimate> {
  const { proofId, number, entrants, company, calm, authorId, memory, seen, random } = terms;
  if (entrants.length === 0) return refuse("not_enough_players", "error.guess.noPlayers");
  const suitable = suitableKinds(chosen, terms);
  if (!suitable.ok) return suitable;
  const kinds = shuffled(suitable.value, random);
  const { own: _own, ...settings } = chosen;
  const part = kinds.includes("own") ? ownPart(chosen, terms) : { own: [] };
  const order: QuestionKind[] = [];
  for (let turn = 0, ownLeft = part.own.length; order.length < settings.questions; turn++) {
    const kind = kinds[turn % kinds.length] ?? "line";
    if (kind !== "own" || ownLeft-- > 0) order.push(kind);
    else if (isOnlyOwn({ kinds })) break;
  }
  const dealt = {
    ...{
      proofId,
      number,
      seed: randomHex(random),
      settings,
      company,
      calm,
      order,
      seen,
      shown: [],
      authorId,
    },
    ...part,
    own: part.own.slice(0, order.length),
    subjects: memory?.subjects ?? { friend: [], scale: [] },
    seats: entrants.filter(({ id }) => id !== authorId || !isOnlyOwn({ kinds })),
    ...{ stage: "placing" as const, since: null, changedAt: null, clock: null, reveals: [], ended: null },
  };
  const asked = nextQuestion(dealt, 1);
  return accept({ ...dealt, asked, stage: firstStage(asked) });
}

export const estimateGame: Game<EstimateTypes> = {
  parseSettings: parseEstimateSettings,
  deal,
  begin: (round, at) => (round.ended ? round : openQuestion(round, round.asked, at)),
  apply: applyEstimateEvent,
  isOver: (round) => round.ended !== null,
  isIn: (round, id) => findById(round.seats, id) !== undefined,

  move(round, id, input, { now }) {
    const question = round.asked.question.number;
    const event = place(round, id, question, input, now);
    return event.ok
      ? accept({ event: event.value, result: { question, value: event.value.turn.value } })
      : event;
  },
  actions: ACTIONS,
  withdraw(round, id, why, cause) {
    const seat = findById(round.seats, id);
    if (!seat || round.ended || seat.withdrawn === "removed") return null;
    return !seat.withdrawn || why === "removed" ? { type: "withdraw", id, why, at: cause?.at } : null;
  },
  stop: () => ({ type: "stop" }),
  admit({ seats, order, authorId }, entrant) {
    const knowsAll = entrant.id === authorId && isOnlyOwn({ kinds: order }) && !findById(seats, authorId);
    return !knowsAll && mayEnter(seats, entrant.id) ? { type: "enter", entrant } : null;
  },
  views: estimateViews,
  result: (round) => ({
    finishes: estimateFinishes(round),
    replay: estimateReplay(round),
    seen: round.shown,
  }),
  showReplay: showEstimate,
  countAnswers,
  slides: estimateSlides,

  clocks: {
    ...clocks,
    remove: () => ({ type: "unclock" }),
    skip: (round, moment) => endStage(round, moment, true),
  },
  bots,
  absences: {
    patienceMs: 10_000,
    of: ({ seats }, awaySince) =>
      eachAway(
        seats.filter(({ withdrawn }) => !withdrawn),
        awaySince,
      ),
  },
  notePause,
  remember({ subjects, ownFrom, reveals }, memory) {
    const asked = reveals.filter(({ question }) => question.kind === "own").length;
    return { subjects, ownNext: ownFrom ? { ...ownFrom, index: ownFrom.index + asked } : memory?.ownNext };
  },
  match: {
    party: ESTIMATE_KINDS,
    // The round's winners are shown before the standings move.
    revealMs: () => 2_000,
    levelOf: ({ level, kinds, questions }) =>
      questions >= 4 && !kinds.includes("own") ? String(level) : undefined,
  },
  grading: { figures: [], helpBelow: FAIR_ACCURACY, movesText: answersText, lineAnswers },
  records: estimateRecords,
};
