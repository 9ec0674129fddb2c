import { boardQuery } from "@numberhall/protocol/schemas";
import { DAY_MS } from "@numberhall/rules";
import { expect, vi } from "vitest";
import { dueAt } from "../../rooms/domain/due.ts";
import { STAMP_LENGTH } from "../../store/store.ts";
import { auditSchool, hasDepartures, workingCodes } from "../school/audit.ts";
import { timeless } from "../site.ts";
import { HEARTBEAT_MS } from "./network.ts";
import { World, type Breakage } from "./world.ts";

const STEPS = 1_200;
const STEP_MS = 100;
/** Longer than a server takes to repair a lost nudge. */
const QUIET_MS = 5_000;
/** Longer than an idle room lasts, or a code that leads nowhere. */
const IDLE_MS = 31 * DAY_MS;

/** Each profile is checked at every step, and parsed once. */
const roundsIn = new WeakMap<object, number>();

function recordedRounds({ memory }: World, playerId: string): number {
  const profile = memory.profiles.get(playerId);
  if (!profile) return 0;
  if (!roundsIn.has(profile)) roundsIn.set(profile, JSON.parse(profile.text.slice(STAMP_LENGTH)).rounds);
  return roundsIn.get(profile)!;
}

async function step(world: World, ms = STEP_MS) {
  world.step();
  await world.clock.advance(ms);
  const { violations, results } = world.referee;
  violations.push(...world.school.register.violations);
  for (const { id } of [...world.actors, ...world.school.register.pupils]) {
    if (recordedRounds(world, id) > (results.get(id)?.size ?? 0)) violations.push("doubled: a result");
  }
  if (violations.length > 0) throw new Error(violations[0]);
}

async function stepUntil(world: World, what: string, done: () => boolean | Promise<boolean>) {
  for (let steps = 0; !(await done()); steps++) {
    if (steps === 6_000) throw new Error(`stuck: waiting until ${what}`);
    await step(world);
  }
}

async function outcomeOf<T>(world: World, work: Promise<T>) {
  let settled = false;
  const settle = () => (settled = true);
  work.then(settle, settle);
  await stepUntil(world, "an answer comes", () => settled);
  return work;
}

function storedRooms({ referee, memory }: World) {
  return [...referee.rooms.values()].filter(({ code }) => memory.logs.has(code));
}

async function checkAgreement(world: World, calmAt: number) {
  const { actors, referee, memory, school } = world;
  await stepUntil(
    world,
    "no departure is pending",
    async () => !(await hasDepartures(school.register, memory.store)),
  );
  await stepUntil(world, "everything is at rest", () => {
    const now = Date.now();
    return (
      now > calmAt + HEARTBEAT_MS + 2 * QUIET_MS &&
      now > referee.lastWriteAt + QUIET_MS &&
      actors.every(({ waiting, client }) => waiting === 0 && client.status === "online") &&
      storedRooms(world).every((room) => dueAt(room) > now + QUIET_MS)
    );
  });

  for (const { code, members } of storedRooms(world)) {
    const watching = actors.filter(({ client }) => client.room?.code === code).map(({ id }) => id);
    // What a dead server held is cleared once someone is there to see it.
    const counts = (server: string) =>
      watching.length > 0 || world.servers.some(({ services }) => services.rooms.lease.serverId === server);
    const present = members.filter(({ servers }) => servers.some(counts)).map(({ id }) => id);
    expect(new Set(present), `who is present in ${code}`).toEqual(new Set(watching));
  }
  for (const { id } of [...actors, ...school.register.enrolled])
    expect(recordedRounds(world, id), "results").toBe(referee.results.get(id)?.size ?? 0);
  const deletedIds = school.register.classes.flatMap(({ id, isDeleted }) => (isDeleted ? [id] : []));
  const isKept = (id: string) => !deletedIds.includes(referee.rounds.get(id)?.origin?.groupId ?? "");
  const [replays, rounds] = [memory.replays, referee.rounds].map(
    (all) => new Set([...all.keys()].filter(isKept)),
  );
  expect(replays, "replays").toEqual(rounds);

  const patched = actors.map(({ client }) => client.room && timeless(client.room));
  // Unlike a request of the test's own, this asks for the view that the client was following.
  const before = actors.map(({ client }) => client.room);
  for (const { client } of actors) client.wake();
  await stepUntil(world, "all have synced", () =>
    actors.every(({ client }, index) => !before[index] || client.room !== before[index]),
  );
  expect(patched).toEqual(actors.map(({ client }) => client.room && timeless(client.room)));
}

async function checkSchool(world: World) {
  const { referee, memory, school } = world;
  // The referee also knows of the rounds whose end a pupil never saw.
  for (const pupil of school.register.pupils)
    for (const { id, players } of referee.rounds.values())
      if (players.some(({ playerId, outcome }) => playerId === pupil.id && outcome)) pupil.rounds.add(id);
  const text = JSON.stringify(
    [memory.logs, memory.profiles, memory.replays, memory.records].map((all) => [...all]),
  );
  const faults = await auditSchool(school.register, { store: memory.store, rooms: storedRooms(world), text });
  const [first] = Object.values(faults).flat();
  if (first) throw new Error(first);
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
  vi.setSystemTime(Date.now() + IDLE_MS);
  await stepUntil(
    world,
    "idle rooms are gone",
    () =>
      memory.logs.size === 0 &&
      servers.length === 3 &&
      servers.every(({ services }) => services.rooms.cached === 0),
  );
  await outcomeOf(world, servers[0]!.services.groups.runDue());
  const codes = [...memory.records.keys()].filter((id) => /^(card|invite):/.test(id));
  expect(new Set(codes), "codes").toEqual(await workingCodes(world.school.register));
  while (servers.length > 0) void world.stopServer(false);
  await world.clock.advance(QUIET_MS);
  expect(world.clock.timers.length, "timers").toBe(0);
}

/** Two minutes with faults, then none. Throws at the first broken promise; the same seed breaks it again. */
export async function simulate(seed: number, breakage?: Breakage) {
  const world = new World(seed, breakage);
  // Request ids decide room codes.
  const ids = vi
    .spyOn(crypto, "getRandomValues")
    .mockImplementation((parts: any) => parts.map(() => world.faults.random(2 ** 32)));
  // Clients add jitter to their waits.
  const jitter = vi.spyOn(Math, "random").mockImplementation(() => world.faults.random(1_000) / 1_000);
  try {
    const { register } = world.school;
    const schoolDay = world.school.run().catch((error) => register.violations.push(error.message));
    for (let steps = 0; steps < STEPS; steps++) await step(world);
    const calmAt = Date.now();
    world.faults.stopped = register.isClosing = true;
    await outcomeOf(world, schoolDay);
    await checkAgreement(world, calmAt);
    await checkSchool(world);
    await checkBoards(world);
    await checkNothingIsLeft(world);
    const { acceptedMoves, rooms, rounds } = world.referee;
    const games = new Set([...rooms.values()].flatMap(({ results }) => results.map(({ game }) => game)));
    const pupilRounds = register.enrolled.flatMap((pupil) => [...pupil.rounds]);
    const roundsInLanes = [...rounds.values()].filter(({ lanes }) => lanes).length;
    const school = { ...register.counts, pupilRounds: pupilRounds.length, roundsInLanes };
    return { acceptedMoves, rounds: rounds.size, games, injected: world.faults.injected, school };
  } finally {
    ids.mockRestore();
    jitter.mockRestore();
    world.clock.restore();
  }
}
