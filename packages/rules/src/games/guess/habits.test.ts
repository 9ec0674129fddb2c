import { expect, test } from "vitest";
import { seededRandom } from "../../core/random.ts";
import { needsHelp, assess } from "../../ranking/assessment.ts";
import { range } from "../../testing/numbers.ts";
import { candidatesAfter, middleCandidate } from "./candidates.ts";
import { startRace } from "./testing/races.ts";

function halving(hints, reading, seed) {
  const settings = { difficulty: "custom", max: 100, maxAttempts: 7, hints };
  const race = startRace(["ana"], settings, { random: seededRandom(seed) });
  while (!race.over)
    race.move("ana", middleCandidate(candidatesAfter(race.round.settings, race.own("ana").guesses, reading)));
  return { ...race.game.result(race.round).finishes[0], game: "guess" as const };
}

test.each(["divisor", "warmth", "halfway"])(
  "halving without the %s hints is told apart from using them",
  (hints) => {
    const [ignoring, using] = ["ignore", "full"].map((reading) =>
      range(1, 60).map((seed) => halving(hints, reading, seed)),
    );
    expect([assess(ignoring).habit, needsHelp(assess(ignoring))]).toEqual(["hint", true]);
    expect([assess(using).habit, assess(using).missedAims]).toEqual(["halves", 0]);
    expect(ignoring.filter(({ metAim, habit }) => metAim === false && habit !== "hint")).toEqual([]);
    expect(ignoring.filter(({ wasted }) => wasted > 0)).toEqual([]);
  },
);
