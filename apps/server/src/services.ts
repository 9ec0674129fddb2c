import { randomInt } from "node:crypto";
import { Calendar, type Random } from "@numberhall/rules";
import { Pages } from "./boards/pages.ts";
import { BoardWatchers } from "./boards/watchers.ts";
import { Groups } from "./groups/groups.ts";
import { GroupWatchers } from "./groups/watchers.ts";
import { Reports } from "./moderation/reports.ts";
import { Words } from "./moderation/words.ts";
import type { Monitor } from "./operations/monitor.ts";
import { repeat } from "./operations/repeat.ts";
import { Turns } from "./operations/turns.ts";
import { Players } from "./players/players.ts";
import { Profiles } from "./players/profiles.ts";
import { recordResults } from "./results/recording.ts";
import { Replays } from "./results/replays.ts";
import { Rooms } from "./rooms/runtime/rooms.ts";
import { pushToEach, type Broadcast } from "./rooms/runtime/watcher.ts";
import type { Store } from "./store/store.ts";

const TIDYING_MS = 60_000;

/** Everything that one server does, short of talking to the network. */
export interface Services {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly random: Random;
  readonly calendar: Calendar;
  readonly turns: Turns;
  readonly rooms: Rooms;
  readonly profiles: Profiles;
  readonly players: Players;
  readonly replays: Replays;
  readonly pages: Pages;
  readonly boardWatchers: BoardWatchers;
  readonly groups: Groups;
  readonly groupWatchers: GroupWatchers;
  readonly words: Words;
  readonly reports: Reports;
  /** Finishes accepted work. The store stays open. */
  stop(): Promise<void>;
}

/** Secrets are drawn from `random`, so only a simulation may pass it. */
export async function openServices(
  store: Store,
  monitor: Monitor,
  {
    random = (below) => randomInt(below),
    broadcast = pushToEach,
    timeZone,
  }: { random?: Random; broadcast?: Broadcast; timeZone?: string } = {},
): Promise<Services> {
  const profiles = new Profiles(store.boards, random);
  const calendar = new Calendar(timeZone);
  const turns = new Turns();
  const [words, reports] = [new Words(store.documents, random), new Reports(store.documents, random)];
  const groups: Groups = new Groups({
    store: store.shelves,
    random,
    monitor,
    turns,
    profiles,
    rooms: () => rooms,
    players: () => players,
  });
  const { records } = groups;
  const replays = new Replays({ store: store.boards, profiles, groups: records, calendar, turns });
  const pages = new Pages(store.boards, profiles, calendar);
  const rooms: Rooms = new Rooms(store.rooms, {
    monitor,
    random,
    broadcast,
    turns,
    words: () => words.current,
    record: (code, results) =>
      recordResults({ profiles, replays, monitor, words, calendar, groups }, code, results),
    changedInGroup: (room, before) => groups.roomChanged(room, before),
    takeNudge: (subject) => groupWatchers.takeNudge(subject),
  });
  const players: Players = new Players(profiles, rooms, monitor, groups);
  const groupWatchers: GroupWatchers = new GroupWatchers({
    records,
    nudges: store.rooms,
    lease: rooms.lease,
    turns,
    calendar,
    monitor,
  });
  monitor.onNewerData = () => rooms.lease.stepAside();
  await words.start(monitor);
  await rooms.start().catch((error: unknown) => {
    words.stop();
    groupWatchers.stop();
    throw error;
  });
  const stopTidying = repeat(TIDYING_MS, async () => {
    try {
      while (rooms.lease.ready && (await profiles.deleteExpired())) await turns.next();
      if (rooms.lease.ready) await groups.runDue();
    } catch (error) {
      monitor.failed(error);
    }
  });
  const boardWatchers = new BoardWatchers(store.boards, pages, turns, monitor, broadcast);
  const stop = async (): Promise<void> => {
    boardWatchers.stop();
    groupWatchers.stop();
    words.stop();
    stopTidying();
    await rooms.stop();
    await players.settled();
    await groups.settled();
  };
  return {
    store,
    monitor,
    random,
    calendar,
    turns,
    rooms,
    profiles,
    players,
    replays,
    pages,
    boardWatchers,
    groups,
    groupWatchers,
    words,
    reports,
    stop,
  };
}
