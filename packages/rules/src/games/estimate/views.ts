// What each audience sees of a round of Estimate.

import { placedIn, type IsPlaced } from "../../core/calm.ts";
import { EVERYONE, type Audience, type Views } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import type { Company } from "../../core/player.ts";
import { visibleSeats } from "../../core/seats.ts";
import { thinned } from "../../core/thinned.ts";
import type { Asked, Question } from "./questions.ts";
import { accuracyIn, creditFor, totalsOf, type Total } from "./results.ts";
import { showReveal, type Reveal } from "./reveals.ts";
import { isAuthor, isAwaited, markersIn, mayAct, type Estimate, type Seat, type Stage } from "./round.ts";
import { scatter, type Dot } from "./scatter.ts";
import type { Mark } from "./scoring.ts";

export interface Standing {
  playerId: string;
  /** `done` has nothing more to do in this stage, and `out` has left the round. */
  status: "deciding" | "done" | "out";
  points: number;
  /** These appear with the first reveal that the player has a part in. `gained` is from the latest. */
  place?: number;
  accuracy?: number;
  gained?: number;
}

export interface SharedEstimate {
  stage: Stage;
  /** Among `pupils`, a screen that they can see names no marker but the closest. */
  company: Company;
  /** How many questions the round has. */
  questions: number;
  /** Whether bets are taken on each question that has two markers or more. */
  hasBets: boolean;
  /** Null during the countdown, and once the round is over. */
  question: Question | null;
  /** This question has taken the place of one that could not be finished. */
  isReplacement?: true;
  /** A point for each thing. Only while `looking`, and not in a pause. */
  dots?: readonly Dot[];
  /** A clue that was typed. Without one, the clue was said aloud. */
  clue?: string;
  /** While `betting`, from the lowest. A marker that the viewer may not know the owner of has no `playerId`. */
  markers?: readonly { playerId?: string; value: number }[];
  /** How many players the stage is waiting for, and how many have acted in it. */
  waiting: number;
  acted: number;
  /** Once they hold 400 answers between them, the earlier ones list only the closest. */
  reveals: Reveal[];
  standings: Standing[];
  ending?: NonNullable<Estimate["ended"]>;
}

export interface OwnEstimate {
  endsAt: number | null;
  /** In this question. */
  role: "player" | "subject" | "author" | "out" | "watcher";
  /** Whether the stage's action is still open to them: `clue`, `place`, `back` or `next`. */
  mayAct: boolean;
  /** Their marker, and the value of the one that they back. */
  placed?: number;
  backed?: number;
  sitsOut?: true;
  /** The point of a `scale`, for the giver of its clue. */
  point?: number;
  /** One for each of `reveals`, or null where they had no part. */
  marks?: Total["marks"];
  standing?: Standing;
}

/** The reveals of a view list about this many answers between them. Earlier ones then keep only the closest few. */
const LISTED_ANSWERS = 400;
const LISTED_MARKERS = 100;

const knownDots = new WeakMap<Asked, readonly Dot[]>();

function dotsOf(asked: Asked): readonly Dot[] {
  const dots =
    knownDots.get(asked) ??
    scatter(asked.truth ?? 0, asked.question.max, parseInt(asked.salt?.slice(0, 8) ?? "", 16));
  knownDots.set(asked, dots);
  return dots;
}

function hasActed({ stage }: Estimate, { value, backed, sitsOut, wantsNext }: Seat): boolean {
  if (stage === "reveal") return wantsNext === true;
  return stage === "betting" ? backed !== undefined : value !== undefined || sitsOut === true;
}

function standingOf(round: Estimate, seat: Seat, total?: Total, place?: number): Standing {
  const latest: Mark | null | undefined = total?.marks.at(-1);
  return {
    playerId: seat.id,
    status: seat.withdrawn ? "out" : isAwaited(round, seat) ? "deciding" : "done",
    points: total?.points ?? 0,
    place,
    accuracy: total && accuracyIn(total.marks),
    gained: latest?.points,
  };
}

function markersFor(round: Estimate, { viewerId, moves }: Audience): SharedEstimate["markers"] {
  const sorted = markersIn(round).sort((a, b) => a.value - b.value);
  if (moves === "all" && round.company !== "pupils")
    return thinned(sorted, LISTED_MARKERS).map(({ id, value }) => ({ playerId: id, value }));
  return thinned(sorted, LISTED_MARKERS).map(({ id, value }) =>
    id === viewerId ? { playerId: id, value } : { value },
  );
}

function revealsFor({ reveals, company }: Estimate, audience: Audience): Reveal[] {
  let left = LISTED_ANSWERS;
  return reveals
    .toReversed()
    .map((marked) => {
      const listed = Math.min(marked.marks.length, LISTED_MARKERS);
      left -= listed;
      return showReveal(marked, company, audience, left >= 0 ? LISTED_MARKERS : 0);
    })
    .reverse();
}

/** Being the closest or the wildest is a place too. */
function withOnlyPlaced(reveal: Reveal, isPlaced: IsPlaced): Reveal {
  const { closestIds, wildestId } = reveal;
  return {
    ...reveal,
    closestIds: closestIds.filter(isPlaced),
    wildestId: wildestId !== undefined && isPlaced(wildestId) ? wildestId : undefined,
  };
}

export function estimateViews(round: Estimate, isPlaced?: IsPlaced): Views<SharedEstimate, OwnEstimate> {
  const { stage, asked, seats, reveals, ended } = round;
  const totals = totalsOf(reveals);
  const isOpen = round.since !== null && !ended;
  const placed = placedIn(totals, isPlaced);
  const standing = (seat: Seat): Standing =>
    standingOf(round, seat, totals.get(seat.id), placed.get(seat.id)?.place);
  const leaders = (): string[] =>
    [...placed.values()].flatMap(({ playerId, points }) => (points > 0 ? [playerId] : []));
  // The match's scores must not give a reveal away while it unfolds.
  const toldMarks = (playerId: string): Total["marks"] =>
    totals.get(playerId)?.marks.slice(0, stage === "reveal" && !ended ? -1 : undefined) ?? [];
  return {
    shared(audience, listedIds, formerIds = []) {
      const previous = reveals.at(stage === "reveal" ? -2 : -1)?.question.number ?? 0;
      return {
        stage,
        company: round.company,
        questions: round.order.length,
        hasBets: round.settings.bets,
        question: isOpen ? asked.question : null,
        isReplacement: (isOpen && asked.question.number > previous + 1) || undefined,
        dots: isOpen && stage === "looking" && !round.clock?.isPaused ? dotsOf(asked) : undefined,
        clue: isOpen ? asked.clue : undefined,
        markers: isOpen && stage === "betting" ? markersFor(round, audience) : undefined,
        waiting: seats.reduce((count, seat) => count + Number(isAwaited(round, seat)), 0),
        acted: seats.reduce((count, seat) => count + Number(hasActed(round, seat)), 0),
        reveals: revealsFor(round, audience).map((each) =>
          isPlaced ? withOnlyPlaced(each, isPlaced) : each,
        ),
        standings: visibleSeats(seats, [...listedIds, ...formerIds], audience, leaders).map(standing),
        ending: ended ?? undefined,
      };
    },
    own({ viewerId }) {
      const seat = findById(seats, viewerId);
      const isSubject = isOpen && viewerId === asked.question.subjectId;
      const isOwn = isAuthor(round, viewerId);
      return {
        endsAt: round.clock?.endsAt ?? null,
        role: isOwn
          ? "author"
          : !seat
            ? "watcher"
            : seat.withdrawn
              ? "out"
              : isSubject
                ? "subject"
                : "player",
        mayAct: isOpen && seat !== undefined && mayAct(round, seat),
        placed: seat?.value,
        backed: seat?.backed,
        sitsOut: seat?.sitsOut,
        point: isSubject ? asked.truth : undefined,
        marks: totals.get(viewerId)?.marks,
        standing: seat && standing(seat),
      };
    },
    points: (playerId) => toldMarks(playerId).reduce((sum, mark) => sum + (mark?.points ?? 0), 0),
    credit: (playerId) => creditFor(round, toldMarks(playerId)),
    leaders() {
      // A room too big to list must still name whom the question is about, and whom its reveal calls out.
      // Pupils are listed only the first few of these, which must stay the first five places.
      const latest = isOpen && stage === "reveal" && round.company !== "pupils" ? reveals.at(-1) : undefined;
      const { closestIds = [], wildestId } = latest ? showReveal(latest, round.company, EVERYONE, 0) : {};
      const named = [isOpen ? asked.question.subjectId : undefined, ...closestIds, wildestId];
      return [...new Set([...named.filter((id) => id !== undefined), ...leaders()])];
    },
  };
}
