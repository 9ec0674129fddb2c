// Whole Medium rounds: four new players connect, join, bisect to the end and leave, while others watch the board.

import { setTimeout as sleep } from "node:timers/promises";
import { atFixedRate, inLanes, range, waitUntil } from "../load/pacing.ts";
import { Sightings } from "../load/sightings.ts";
import { bisect, enterNumberhall, SocketPlayer } from "../load/socket-players.ts";
import type { Ledger, Move } from "../load/table.ts";
import { figuresOf, isSettled } from "../load/window.ts";
import type { Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { meter } from "../rig/meter.ts";
import { deploy } from "../rig/servers.ts";

const SIZE = 4;
const MEDIUM = { difficulty: "medium", countdownSeconds: 0 };
const LANES = 16;
const WARM_UP_ROUNDS = 100;
const DRAIN_MS = 5_000;

/** With a shared secret, only a round's first hit goes on the board. */
async function playRound(url: string, onWin: (sentAt: number) => void): Promise<void> {
  const arrive = (seat: number, code?: string): Promise<SocketPlayer> =>
    enterNumberhall({ url, code, name: `Player ${seat + 1}`, seat, size: SIZE }, MEDIUM);
  const host = await arrive(0);
  const players = [host, ...(await Promise.all(range(SIZE - 1, 1).map((seat) => arrive(seat, host.code))))];
  await host.ask("round:start");
  const hits = players.map((player) => bisect(player));
  onWin(await Promise.race(hits));
  await Promise.all(hits);
  await Promise.all(players.map((player) => player.ask("room:leave")));
  for (const { socket } of players) socket.disconnect();
}

/** Picks one number out of each push, because parsing a thousand whole boards at once makes the generator late. */
function onBoardTotal({ socket }: SocketPlayer, listener: (total: number) => void): void {
  const key = '"total":';
  socket.io.engine.off("data");
  socket.io.engine.on("data", (packet) => {
    if (packet.startsWith('2["board:update"'))
      listener(parseInt(packet.slice(packet.indexOf(key) + key.length)));
  });
}

export async function measure(trial: Trial): Promise<Outcome> {
  const [watchers, perSecond] = trial.quick ? [100, 10] : [1_000, 20];
  const deployment = await deploy(trial);
  const [{ url }] = deployment.servers;
  const ledger: Ledger = { moves: [], sightings: [] };
  // Every winner is new, so the nth win has reached a watcher once their board has n rows.
  const wonAt = new Map<number, number>();
  const dueOf = new Map<number, number>();
  const play = (due: number): Promise<void> =>
    playRound(url, (sentAt) => {
      wonAt.set(wonAt.size + 1, sentAt);
      dueOf.set(sentAt, due);
    });

  await inLanes(range(WARM_UP_ROUNDS), LANES, () => play(0));
  await inLanes(range(watchers), 25, async () => {
    const watcher = new SocketPlayer(url);
    await watcher.connected();
    await watcher.ask("board:watch");
    const sightings = new Sightings(wonAt, (sentAt, seenAt) => {
      // Filed under its round, but timed from the winning guess.
      const due = dueOf.get(sentAt) ?? 0;
      if (due > 0) ledger.sightings.push({ due, seenAt: due + seenAt - sentAt });
    });
    // A push can overtake the winner's own answer. The next one then counts, which errs on the late side.
    onBoardTotal(watcher, (total) => sightings.see(Math.min(total, wonAt.size), performance.now()));
  });

  const stop = atFixedRate(
    (step) => (step * 1000) / perSecond,
    (_, due) => {
      const round: Move = { due, firedAt: performance.now(), audience: watchers };
      ledger.moves.push(round);
      void play(due).then(() => Object.assign(round, { answeredAt: performance.now(), refusal: null }));
    },
  );
  await sleep(1_500);
  const usage = await meter(deployment, trial, async ({ to }) => {
    await waitUntil(() => isSettled(ledger, to), DRAIN_MS);
    stop();
  });
  const { figures, problems } = figuresOf([ledger], usage);

  const endsAt = performance.now() + trial.seconds * 1000;
  let finished = 0;
  await inLanes(range(LANES), LANES, async () => {
    while (performance.now() < endsAt) {
      await play(0);
      if (performance.now() < endsAt) finished++;
    }
  });
  return { figures: { ...figures, watchers, flatOutRate: finished / trial.seconds }, problems };
}
