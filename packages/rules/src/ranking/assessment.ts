// What some rounds show about a player. The host's report and a class's progress both read this.
import type { RoundFinish } from "../core/player.ts";
import { gameNamed, type GameName } from "../games/registry.ts";

export interface Assessed extends Pick<
  RoundFinish,
  "accuracy" | "incomplete" | "habit" | "metAim" | "restsOnOthers"
> {
  readonly game: GameName;
}

/** Assessments can be combined, so a week need not be read again round by round. */
export interface Assessment {
  /** The rounds that they had the chance to play out, and how many of those they did not. */
  readonly chances: number;
  readonly unfinished: number;
  /** The rounds whose accuracy counts, its mean, and the mean under which their games say that a pupil needs help. */
  readonly graded: number;
  readonly accuracy?: number;
  readonly helpBelow?: number;
  /** The rounds that had an aim besides accuracy, and how many of those they missed. */
  readonly aims: number;
  readonly missedAims: number;
  /** How they played in the weakest round, and how weak that was. A good round must not hide what went wrong in another. */
  readonly habit?: string;
  readonly weakest?: number;
}

/** Work that was not finished can show that a player needs help, but never that they do not. */
export function countedAccuracy({ game, accuracy, incomplete, restsOnOthers }: Assessed): number | undefined {
  if (restsOnOthers) return undefined;
  const isLow = accuracy !== undefined && accuracy < (gameNamed(game).grading?.helpBelow ?? 0);
  return !incomplete || isLow ? accuracy : undefined;
}

function assessRound(round: Assessed): Assessment {
  const { game, incomplete, metAim } = round;
  const [accuracy, helpBelow = 0] = [countedAccuracy(round), gameNamed(game).grading?.helpBelow];
  const weakest = metAim === false ? Math.min(accuracy ?? helpBelow, helpBelow) : accuracy;
  return {
    chances: Number(incomplete !== "interrupted"),
    unfinished: Number(incomplete === "unplayed" || incomplete === "abandoned"),
    graded: Number(accuracy !== undefined),
    accuracy,
    helpBelow,
    aims: Number(metAim === false || (metAim === true && !incomplete)),
    missedAims: Number(metAim === false),
    habit: weakest === undefined ? undefined : round.habit,
    weakest,
  };
}

export function combined(assessments: readonly Assessment[]): Assessment {
  const sum = (of: (assessment: Assessment) => number): number =>
    assessments.reduce((total, assessment) => total + of(assessment), 0);
  const graded = sum((each) => each.graded);
  const mean = (figure: "accuracy" | "helpBelow"): number | undefined =>
    graded > 0 ? sum((each) => each.graded * (each[figure] ?? 0)) / graded : undefined;
  const [worst] = assessments
    .filter(({ habit }) => habit)
    .sort((a, b) => (a.weakest ?? 0) - (b.weakest ?? 0));
  return {
    chances: sum((each) => each.chances),
    unfinished: sum((each) => each.unfinished),
    graded,
    accuracy: mean("accuracy"),
    helpBelow: mean("helpBelow"),
    aims: sum((each) => each.aims),
    missedAims: sum((each) => each.missedAims),
    habit: worst?.habit,
    weakest: worst?.weakest,
  };
}

export function assess(rounds: readonly Assessed[]): Assessment {
  return combined(rounds.map(assessRound));
}

/** The accuracy as it is shown, which is also what `needsHelp` judges. */
export function wholeAccuracy({ accuracy }: Assessment): number | undefined {
  return accuracy === undefined ? undefined : Math.round(accuracy + 1e-9);
}

/** Their accuracy is low, they do not finish half of their rounds, or they miss a third of the aims, since luck meets some. */
export function needsHelp(assessment: Assessment): boolean {
  const { chances, unfinished, helpBelow = 0, aims, missedAims } = assessment;
  const isLow = (wholeAccuracy(assessment) ?? Infinity) < Math.round(helpBelow);
  return isLow || (unfinished > 0 && unfinished * 2 >= chances) || (missedAims > 0 && missedAims * 3 >= aims);
}
