// After each round of a lesson the class talks over its answers, which the host steps through.

import { LESSON_LIMITS, type Discussion, type Parsed } from "@numberhall/protocol";
import { DONE, EVERYONE, gameNamed, isInLanes, refuse, type AnyGame, type Decision } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { policyOf, PUPILS_SEE } from "./policy.ts";
import type { RoomState, Round } from "./state.ts";

/** Every pupil's view has them, and they do not change once the round is over. */
const known = new WeakMap<Round, readonly AnyGame["slide"][]>();

function slidesOf(room: RoomState, round: Round): readonly AnyGame["slide"][] {
  // Lanes share no question, and their view has what their answers come to.
  if (isInLanes(round.play)) return [];
  const earlier = known.get(round);
  if (earlier) return earlier;
  const answered = room.results.at(-1)?.players.filter(({ moves }) => moves > 0).length ?? 0;
  const isPlaced = policyOf(room).placedFor(EVERYONE);
  const terms = { places: PUPILS_SEE.places, isPlaced, fewest: LESSON_LIMITS.answersShown };
  const slides = answered < terms.fewest ? [] : gameNamed(room.game).slides(round.play, terms);
  known.set(round, slides);
  return slides;
}

export function discussionView(room: RoomState): Discussion | undefined {
  const { lesson, phase, round } = room;
  if (!lesson?.notes || phase !== "results" || !round) return undefined;
  const { slide = 0, question, done } = lesson.discussed?.round === round.number ? lesson.discussed : {};
  if (done) return undefined;
  const slides = slidesOf(room, round);
  return { slide, slides: slides.length, answers: slides[slide], question };
}

export function discuss(draft: Draft, asked: Parsed<"room:discuss">): Decision<undefined> {
  const { room } = draft;
  const [{ lesson, round, phase, match, projected }, { slide, question, done }] = [room, asked];
  if (!lesson?.notes) return refuse("invalid_request", "error.lesson.none");
  if (round && round.number !== asked.round) return refuse("stale_round", "error.round.movedOn");
  if (!round || phase !== "results") return refuse("wrong_phase", "error.round.notOver");
  const max = Math.max(0, slidesOf(room, round).length - 1);
  if (slide > max) return refuse("invalid_request", "error.field.whole", { field: "slide", min: 0, max });
  if (question !== undefined && !lesson.notes.questions[question])
    return refuse("not_found", "error.lesson.noSuchQuestion");
  draft.emit({ type: "discuss", discussed: { round: round.number, slide, question, done } });
  if (projected) draft.emit({ type: "project", replay: null });
  // A lesson that goes on by itself must not run away from a teacher who has begun to talk.
  if (match.nextAt !== undefined && !done) draft.emit({ type: "pause" });
  return DONE;
}
