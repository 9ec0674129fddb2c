// The points must leave no fixed habit that wins against friends who notice it.

import { expect, test } from "vitest";
import { between, seededRandom } from "../../core/random.ts";
import { accepted } from "../../testing/decisions.ts";
import { dealFor } from "../../testing/play.ts";
import { chanceOfLie, shrewdGuess, USUAL_SUSPICION } from "./board.ts";
import { choosesToLie } from "./bot.ts";
import { bluffGame as game } from "./game.ts";
import { latestAnswer } from "./round.ts";

const HABITS = {
  "always lying first": { lies: ({ guesses }) => guesses.length === 1 },
  "always lying third": { lies: ({ guesses }) => guesses.length === 3 },
  "never lying": { lies: () => false },
  "always calling the first answer": { calls: (attempt) => attempt === 1 },
  "never calling": { calls: () => false },
};

/** What a keeper's last rounds say about their next, starting from the usual. */
function suspicionFrom(past: { lieAt: number | null; answers: number }[]) {
  return (attempt: number) => {
    const chances = past.slice(-6).filter(({ lieAt, answers }) => (lieAt ?? answers) >= attempt);
    return (
      (chances.filter(({ lieAt }) => lieAt === attempt).length + 2 * USUAL_SUSPICION(attempt)) /
      (chances.length + 2)
    );
  };
}

/** The first player's points, as a share of the others' mean. */
function share(habit, players: number, rounds: number) {
  const random = seededRandom(players);
  const ids = Array.from({ length: players }, (_, index) => `p${index}`);
  const [pasts, points] = [new Map(ids.map((id) => [id, []])), new Map(ids.map((id) => [id, 0]))];
  const called = new Map(ids.map((id) => [id, []]));
  const moment = { now: 0, servingSince: 0, random };
  for (let number = 0; number < rounds; number++) {
    const keeper = ids[number % players];
    let round = game.begin(
      accepted(game.deal(accepted(game.parseSettings({ keeper })), dealFor(ids, { random }))),
      0,
    );
    const act = (id, action, fields) =>
      (round = game.apply(round, accepted(game.actions[action].decide(round, id, fields, moment))));
    const suspicion = suspicionFrom(pasts.get(keeper));
    act(keeper, "hide", { value: between(1, 100, random) });
    for (;;) {
      const value = shrewdGuess(round.guesses, suspicion);
      round = game.apply(
        round,
        accepted(game.move(round, round.guessers[round.turn].id, value, moment)).event,
      );
      if (round.ended) break;
      const sight = { guesses: round.guesses, secret: round.secret.value, liesLeft: +!round.lieAt };
      // A keeper notices a friend who has called the same answer three times running, and does not lie there.
      const isWatched = round.guessers.some(
        ({ id }) => called.get(id).slice(-3).join() === Array(3).fill(round.guesses.length).join(),
      );
      const lie =
        keeper === "p0" && habit.lies
          ? habit.lies(sight)
          : !isWatched && choosesToLie(sight, "perfect", random);
      act(keeper, "answer", { attempt: round.guesses.length, lie });
      const [attempt, chance] = [latestAnswer(round), chanceOfLie(round.guesses, suspicion)];
      for (const { id } of round.guessers.filter(({ call }) => !call)) {
        const calls =
          id === "p0" && habit.calls ? habit.calls(attempt) : chance > 0.3 || random(1000) < chance * 1000;
        if (calls) act(id, "call", { attempt });
      }
    }
    for (const { id, call } of round.guessers) called.get(id).push(call);
    pasts.get(keeper).push({ lieAt: round.lieAt, answers: latestAnswer(round) - 1 });
    for (const finish of game.result(round).finishes)
      points.set(finish.playerId, points.get(finish.playerId) + finish.points);
  }
  const [own, ...others] = points.values();
  return (own * others.length) / others.reduce((sum, each) => sum + each);
}

test.for(Object.keys(HABITS).flatMap((name) => [2, 4].map((players) => [name, players] as const)))(
  "%s at best breaks even with mixing it up, among %i players",
  async ([name, players], { annotate }) => {
    const earned = share(HABITS[name], players, Number(process.env.ROUNDS ?? 240));
    await annotate(earned.toFixed(2));
    // Chance alone moves a share by several hundredths in so few rounds.
    expect(earned).toBeLessThan(1.1);
  },
);
