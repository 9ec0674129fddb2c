// How long grading holds the server: each step of a whole round by itself, and then a real server's longest pause.

import { setTimeout as sleep } from "node:timers/promises";
import { guessGame as race } from "../../packages/rules/src/games/guess/game.ts";
import { chooseGuess, type Sight } from "../../packages/rules/src/games/guess/index.ts";
import { EVERYONE, seededRandom, type Entrant } from "../../packages/rules/src/index.ts";
import { inLanes, range } from "../load/pacing.ts";
import { enterNumberhall, type SocketPlayer } from "../load/socket-players.ts";
import { GRADED, shapesOf, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy, type Deployment } from "../rig/servers.ts";
import { stopwatch, TERMS, valueOf } from "./steps.ts";

const LEVELS = ["easy", "medium", "perfect"] as const;
const BOTS = 20;
const ADVISED = 50;
/** Each player's guesses on the real server. The second and third have the most codes to weigh. */
const LIVE_GUESSES = 4;

/** The slowest of each kind of step, from the first in the process on, so that cold code counts too. */
function slowestSteps(given: object, size: number): Record<string, number> {
  const { slowest, timed } = stopwatch();
  const random = seededRandom(1);
  const entrants: Entrant[] = range(size).map((seat) => ({
    id: `p${seat}`,
    kind: (seat < BOTS && LEVELS[seat % LEVELS.length]) || "person",
  }));
  const settings = valueOf(
    race.parseSettings({ ...given, secrets: "own", win: "accuracy", lastCallSeconds: 0 }),
  );
  const moment = { now: 0, servingSince: 0, random };
  let round = race.begin(
    valueOf(race.deal(settings, { ...TERMS, entrants, unranked: "practice", random })),
    0,
  );
  while (!race.isOver(round)) {
    moment.now += 5_000;
    const views = race.views(round);
    for (const [seat, { id }] of entrants.slice(BOTS).entries()) {
      const own = views.own({ ...EVERYONE, viewerId: id }, null);
      if (own.standing?.status !== "guessing") continue;
      if (seat < ADVISED) timed("advice", () => race.advise?.(round, id, {}));
      const value = chooseGuess(
        { ...settings, ...own } satisfies Sight,
        seat % 2 ? "easy" : "medium",
        random,
      );
      round = timed("guess", () => race.apply(round, valueOf(race.move(round, id, value, moment)).event));
    }
    while (!race.isOver(round)) {
      const event = timed("bot", () => race.bots?.run(round, moment)) ?? race.clocks?.run(round, moment);
      if (!event) break;
      round = race.apply(round, event);
    }
  }
  timed("results", () => race.result(round));
  return slowest;
}

/** Every player guesses at the usual pace for a large room, each with guesses of their own. */
async function longestPause({ servers: [server] }: Deployment, given: object, trial: Trial): Promise<number> {
  const { size, periodMs } = shapesOf(trial.quick).large;
  const settings = { ...given, secrets: "own", countdownSeconds: 0, roundSeconds: 0 };
  const arrive = (seat: number, code?: string): Promise<SocketPlayer> =>
    enterNumberhall({ url: server.url, code, name: `Player ${seat + 1}`, seat, size }, settings);
  const host = await arrive(0);
  const players = [host];
  await inLanes(range(size - 1, 1), 25, async (seat) => void players.push(await arrive(seat, host.code)));
  await host.ask("round:start");
  await sleep(periodMs);
  await server.longestPause();
  const puzzle = valueOf(race.parseSettings(settings));
  const random = seededRandom(2);
  await Promise.all(
    players.map(async (player, seat) => {
      const guesses: Sight["guesses"][number][] = [];
      await sleep((seat / size) * periodMs);
      while (guesses.length < LIVE_GUESSES && guesses.at(-1)?.feedback !== "correct") {
        const value = chooseGuess({ ...puzzle, guesses }, "easy", random);
        guesses.push(
          (await player.ask("round:move", { round: 1, value })).result as Sight["guesses"][number],
        );
        await sleep(periodMs);
      }
    }),
  );
  const pause = await server.longestPause();
  await host.ask("round:end", { round: 1 });
  for (const { socket } of players) socket.disconnect();
  await sleep(periodMs);
  return pause;
}

export async function measure(trial: Trial): Promise<Outcome> {
  const figures: Outcome["figures"] = {};
  for (const [name, settings] of Object.entries(GRADED))
    for (const [step, ms] of Object.entries(slowestSteps(settings, shapesOf(trial.quick).large.size)))
      figures[`${step}:${name}`] = ms;
  const deployment = await deploy(trial);
  for (const name of ["Medium", "4 digits"] as const)
    figures[`pause:${name}`] = await longestPause(deployment, GRADED[name], trial);
  return { figures, problems: [] };
}
