// A class's markers, one question at a time.

import type { SlideTerms } from "../../core/game.ts";
import { thinned } from "../../core/thinned.ts";
import { hasSubject, type Question } from "./questions.ts";
import type { Estimate } from "./round.ts";

export interface EstimateSlide {
  question: Question;
  truth: number;
  /** From the lowest. Of a crowd's, an even sample. */
  values: readonly number[];
}

const MOST_MARKERS = 60;

/** A question about one of the players is nothing to talk over without their name. */
export function estimateSlides({ reveals }: Estimate, { fewest }: SlideTerms): EstimateSlide[] {
  return reveals.flatMap(({ question, truth, marks }) => {
    const values = marks.flatMap(({ value }) => value ?? []).sort((a, b) => a - b);
    return hasSubject(question.kind) || values.length < fewest
      ? []
      : [{ question, truth, values: thinned(values, MOST_MARKERS) }];
  });
}
