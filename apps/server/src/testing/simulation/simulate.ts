import { LIMITS } from "@numberhall/protocol";
import { boardQuery } from "@numberhall/protocol/schemas";
import { expect, vi } from "vitest";
import { dueAt } from "../../rooms/domain/due.ts";
import { STAMP_LENGTH } from "../../store/store.ts";
import { timeless } from "../site.ts";
import { HEARTBEAT_MS } from "./network.ts";
import { World, type Breakage } from "./world.ts";

const STEPS = 1_200;
const STEP_MS = 100;
/** Longer than a server takes to repair a lost nudge. */
const QUIET_MS = 5_000;

function recordedRounds({ memory }: World, playerId: string): number {
  const profile = memory.profiles.get(playerId);
  return profile ? JSON.parse(profile.text.slice(STAMP_LENGTH)).rounds : 0;
}

async function step(world: World, ms = STEP_MS) {
  world.step();
  await vi.advanceTimersByTimeAsync(ms);
  const { violations, results } = world.referee;
  for (const { id } of world.actors) {
    if (recordedRounds(world, id) > (results.get(id)?.size ?? 0)) violations.push("doubled: a result");
  }
  if (violations.length > 0) throw new Error(violations[0]);
}

async function stepUntil(world: World, what: string, done: () => boolean) {
  for (let steps = 0; !done(); steps++) {
    if (steps === 6_000) throw new Error(`stuck: waiting until ${what}`);
    await step(world);
  }
}

async function outcomeOf<T>(world: World, work: Promise<T>) {
  let settled = false;
  void work.finally(() => (settled = true));
  await stepUntil(world, "an answer comes", () => settled);
  return work;
}

async function checkAgreement(world: World) {
  const { actors, referee, memory } = world;
  const calmAt = Date.now();
  world.faults.stopped = true;
  await stepUntil(world, "everything is at rest", () => {
    const now = Date.now();
    return (
      now > calmAt + HEARTBEAT_MS + 2 * QUIET_MS &&
      now > referee.lastWriteAt + QUIET_MS &&
      actors.every(({ waiting, client }) => waiting === 0 && client.status === "online") &&
      [...referee.rooms.values()].every((room) => dueAt(room) > now + QUIET_MS)
    );
  });

  for (const { code, members } of referee.rooms.values()) {
    const watching = actors.filter(({ client }) => client.room?.code === code).map(({ id }) => id);
    // What a dead server held is cleared once someone is there to see it.
    const counts = (server: string) =>
      watching.length > 0 || world.servers.some(({ services }) => services.rooms.lease.serverId === server);
    const present = members.filter(({ servers }) => servers.some(counts)).map(({ id }) => id);
    expect(new Set(present), `who is present in ${code}`).toEqual(new Set(watching));
  }
  for (const { id } of actors)
    expect(recordedRounds(world, id), "results").toBe(referee.results.get(id)?.size ?? 0);
  expect(new Set(memory.replays.keys()), "replays").toEqual(referee.replayIds);

  const patched = actors.map(({ client }) => client.room && timeless(client.room));
  // Unlike a request of the test's own, this asks for the view that the client was following.
  const before = actors.map(({ client }) => client.room);
  for (const { client } of actors) client.wake();
  await stepUntil(world, "all have synced", () =>
    actors.every(({ client }, index) => !before[index] || client.room !== before[index]),
  );
  expect(patched).toEqual(actors.map(({ client }) => client.room && timeless(client.room)));
}

async function checkBoards(world: World) {
  await stepUntil(world, "a server is up", () => world.servers.length > 0);
  const seen = world.actors.map(({ board }) => board?.rows);
  const { rows } = await outcomeOf(world, world.servers[0]!.services.pages.read(boardQuery.parse({})));
  for (const each of seen) expect(each, "the watched board").toEqual(rows);
}

async function checkNothingIsLeft(world: World) {
  const { servers, memory } = world;
  for (const { client } of world.actors) client.close();
  await step(world, QUIET_MS);
  vi.setSystemTime(Date.now() + LIMITS.idleRoomMs + 60_000);
  await stepUntil(
    world,
    "idle rooms are gone",
    () =>
      memory.logs.size === 0 &&
      servers.length === 3 &&
      servers.every(({ services }) => services.rooms.cached === 0),
  );
  while (servers.length > 0) void world.stopServer(false);
  await vi.advanceTimersByTimeAsync(QUIET_MS);
  expect(vi.getTimerCount(), "timers").toBe(0);
}

/** Two minutes with faults, then none. Throws at the first broken promise; the same seed breaks it again. */
export async function simulate(seed: number, breakage?: Breakage) {
  vi.useFakeTimers({ now: Date.UTC(2030, 0, 2, 9) });
  const world = new World(seed, breakage);
  // Request ids decide room codes.
  const ids = vi
    .spyOn(crypto, "getRandomValues")
    .mockImplementation((parts: any) => parts.map(() => world.faults.random(2 ** 32)));
  try {
    for (let steps = 0; steps < STEPS; steps++) await step(world);
    await checkAgreement(world);
    await checkBoards(world);
    await checkNothingIsLeft(world);
    const { acceptedMoves, rooms, replayIds } = world.referee;
    const games = new Set([...rooms.values()].flatMap(({ results }) => results.map(({ game }) => game)));
    return { acceptedMoves, rounds: replayIds.size, games, injected: world.faults.injected };
  } finally {
    ids.mockRestore();
    vi.useRealTimers();
  }
}
