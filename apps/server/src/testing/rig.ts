// Real processes that end with the test, and the checks that fault tests share.

import type { Client, GuessRound } from "@numberhall/client";
import { createClient } from "redis";
import { expect, onTestFinished, vi } from "vitest";
import { serverBundle } from "./bundle.ts";
import { spawnServer, startRedis } from "./processes.ts";
import { startRelay } from "./relay.ts";

// Starting processes on a busy machine must not fail a test. Promised limits are checked with `within`.
vi.setConfig({ testTimeout: 120_000 });

/** A race in which small guesses never hit, and that no clock ends. */
export const LONG_RACE = {
  settings: { difficulty: "custom", min: 1, max: 1_000_000_000, maxAttempts: 100, roundSeconds: 600 },
};

export async function ownRedis(args: string[] = []) {
  const redis = await startRedis(args);
  onTestFinished(() => redis.stop());
  const command = async (...words: string[]): Promise<any> => {
    const client = await createClient({ url: redis.url, RESP: 2 }).connect();
    return client.sendCommand(words).finally(() => client.destroy());
  };
  return { ...redis, command, env: { REDIS_URL: redis.url } };
}

/** `restart` follows a kill, and keeps the port and the data. */
export async function ownServer(env: Record<string, string> = {}) {
  let running = await spawnServer(env, await serverBundle());
  onTestFinished(async () => void (await running.kill()));
  return {
    url: running.url,
    port: running.port,
    output: () => running.output(),
    kill: (signal?: NodeJS.Signals) => running.kill(signal),
    restart: async () => void (running = await running.again()),
  };
}

export async function twoServers(env: Record<string, string> = {}) {
  const redis = await ownRedis();
  const servers = await Promise.all([0, 1].map(() => ownServer({ ...redis.env, ...env })));
  return { redis, servers, urls: servers.map(({ url }) => url) };
}

export async function ownRelay(route: () => number) {
  const relay = await startRelay(route);
  onTestFinished(relay.stop);
  return relay;
}

/** For the time limits that are promised. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`It took more than ${ms} ms.`)), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function soon<T>(look: () => T, ms = 10_000) {
  return expect.poll(look, { timeout: ms, interval: 25 });
}

export async function statusOf(url: string) {
  return (await fetch(url, { redirect: "manual" })).status;
}

export function guessesOf(client: Client) {
  return (client.room!.round as GuessRound).guesses.map(({ value }) => value);
}

/** Everyone's attempts, as this client sees them. */
export function attemptsSeenBy(client: Client) {
  return (client.room!.round as GuessRound).standings.map(({ attempts }) => attempts);
}

export function presenceSeenBy(client: Client) {
  return client.room!.players.map(({ connected }) => connected);
}

/** The player whose turn it is, then the other. */
export function inTurnOrder(players: Client[]) {
  const { turn } = players[0].room!.round as any;
  return players[0].identity!.playerId === turn ? players : players.toReversed();
}
