// A server in this process, on real sockets, with players who connect to it.

import { connect, type Client, type ConnectOptions, type Room } from "@numberhall/client";
import { chooseGuess } from "@numberhall/rules/guess";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import { serveInProcess } from "./in-process.ts";

/** Stopped when the test ends, like the players below. */
export async function startSite(env: Record<string, string> = {}) {
  const site = await serveInProcess(env);
  onTestFinished(() => site.stop());
  return site;
}

export function player(url: string, options?: ConnectOptions) {
  const client = connect(url, options);
  onTestFinished(() => client.close());
  return client;
}

/** A stock Socket.IO client that keeps everything it is sent. */
export async function rawPlayer(url: string, options: Parameters<typeof io>[1] = {}) {
  const socket = io(url, { forceNew: true, transports: ["websocket"], reconnection: false, ...options });
  onTestFinished(() => void socket.close());
  const pushes: [string, unknown][] = [];
  socket.onAny((name, payload) => pushes.push([name, payload]));
  const welcome = await new Promise<{ playerId: string; token: string; protocol: number }>(
    (resolve, reject) => {
      socket.once("welcome", resolve).once("connect_error", reject);
    },
  );
  return {
    socket,
    pushes,
    ...welcome,
    ask: (name: string, payload?: unknown) => socket.emitWithAck(name, payload),
  };
}

/** The answer, once it has been checked to be an acceptance. */
export async function ok<T extends { ok: boolean }>(asked: Promise<T>) {
  const answer = await asked;
  expect(answer, (answer as any).error?.message).toMatchObject({ ok: true });
  return answer as Extract<T, { ok: true }>;
}

export async function refusal(asked: Promise<{ ok: boolean; error?: { code: string } }>) {
  return (await asked).error?.code;
}

/** A room with these people in it, the first as host, and no countdown unless one is asked for. */
export async function party(
  url: string | string[],
  names: string[],
  { game = "guess", settings = {}, ...rest }: Record<string, unknown> = {},
) {
  const urls = [url].flat();
  const players = names.map((_, index) => player(urls[index % urls.length]));
  const creation = {
    name: names[0],
    game,
    settings: { countdownSeconds: 0, ...(settings as object) },
    ...rest,
  };
  const { code } = (await ok(players[0].request("room:create", creation as never))).room;
  for (let index = 1; index < names.length; index++)
    await ok(players[index].request("room:join", { code, name: names[index] }));
  const start = async () => {
    const { room } = await ok(players[0].request("round:start", { code }));
    await Promise.all(
      players.map((each) =>
        each.until(({ round, phase }) => round?.number === room.round!.number && phase !== "countdown"),
      ),
    );
  };
  return { code, players, ids: players.map((each) => each.identity!.playerId), start };
}

/** Guesses as well as can be done until the secret is found, and returns the winning guess. */
export async function solve(client: Client) {
  for (;;) {
    const { result } = await ok(client.move(chooseGuess(client.room!.round as never, "perfect", () => 0)));
    if ("feedback" in result && result.feedback === "correct") return result;
  }
}

/** A view without the two fields that depend on when it was sent. */
export function timeless({ now: _now, round, ...room }: Room) {
  return { ...room, round: round && { ...round, remainingMs: null } };
}
