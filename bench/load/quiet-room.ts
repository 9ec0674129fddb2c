// A quiet room and a trickle of newcomers, in a process of their own, so that making a nuisance does not delay their timing.

import { setTimeout as sleep } from "node:timers/promises";
import { ATTEMPTS } from "../peers/race.mjs";
import { CUSTOM, SocketPlayer } from "./socket-players.ts";

export interface Sample {
  answerMs: number[];
  newcomers: number;
  /** Newcomers who did not get in, and moves that were refused. */
  failures: number;
}

const MOVE_GAP_MS = 60;
const NEWCOMER_GAP_MS = 250;

const [, , url = ""] = process.argv;
const empty = (): Sample => ({ answerMs: [], newcomers: 0, failures: 0 });
let sample = empty();
let arrivals = 0;

async function openRoom(): Promise<SocketPlayer> {
  const address = `10.${++arrivals >> 8}.${arrivals & 255}.1`;
  const player = new SocketPlayer(url, { extraHeaders: { "X-Forwarded-For": address } });
  await player.connected();
  const { room } = await player.ask("room:create", { name: "Quiet", game: "guess", settings: CUSTOM });
  return Object.assign(player, { code: room?.code });
}

async function play(player: SocketPlayer): Promise<void> {
  for (let round = 1; ; round++) {
    for (let value = 0; value <= ATTEMPTS; value++) {
      const began = performance.now();
      const asked = value === 0 ? player.ask("round:start") : player.ask("round:move", { round, value });
      await asked.catch(() => sample.failures++);
      sample.answerMs.push(performance.now() - began);
      await sleep(MOVE_GAP_MS);
    }
  }
}

void play(await openRoom());
setInterval(() => {
  openRoom().then(
    ({ socket }) => void (sample.newcomers++, socket.disconnect()),
    () => sample.failures++,
  );
}, NEWCOMER_GAP_MS);
process.on("message", () => {
  process.send?.(sample);
  sample = empty();
});
process.send?.(sample);
