import { randomInt } from "node:crypto";
import type { Random } from "@numberhall/rules";
import { Accounts } from "./accounts/accounts.ts";
import { Dailies } from "./boards/daily.ts";
import { Pages } from "./boards/pages.ts";
import { BoardWatchers } from "./boards/watchers.ts";
import { Groups } from "./groups/groups.ts";
import { Pupils } from "./groups/pupils.ts";
import { GroupWatchers } from "./groups/watchers.ts";
import { ZoneFollower } from "./maintenance/time-zone.ts";
import type { Monitor } from "./operations/monitor.ts";
import { repeat, Turns } from "./operations/turns.ts";
import type { BaseContext } from "./players/context.ts";
import { Profiles } from "./players/profiles.ts";
import { Reports } from "./players/reports.ts";
import { Words } from "./players/words.ts";
import { recordResults } from "./results/recording.ts";
import { Replays } from "./results/replays.ts";
import { Rooms } from "./rooms/runtime/rooms.ts";
import { pushToEach, type Broadcast } from "./rooms/runtime/watcher.ts";
import type { Store } from "./store/store.ts";

const TIDYING_MS = 60_000;

/** Everything that one server does, short of talking to the network. */
export interface Services extends BaseContext {
  readonly rooms: Rooms;
  readonly accounts: Accounts;
  readonly replays: Replays;
  readonly pages: Pages;
  readonly dailies: Dailies;
  readonly boardWatchers: BoardWatchers;
  readonly groups: Groups;
  readonly pupils: Pupils;
  readonly groupWatchers: GroupWatchers;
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
  }: { random?: Random; broadcast?: Broadcast } = {},
): Promise<Services> {
  const profiles = new Profiles(store.boards, random);
  const zone = new ZoneFollower(store);
  const { calendar } = zone;
  const turns = new Turns();
  const [words, reports] = [new Words(store.records, random), new Reports(store.records, random)];
  const base = { store, monitor, random, calendar, turns, profiles, words, reports };
  const forGroups = { ...base, rooms: () => rooms, accounts: () => accounts };
  const groups: Groups = new Groups(forGroups);
  const pupils = new Pupils(groups, forGroups);
  const replays = new Replays({ ...base, groups });
  const pages = new Pages(store.boards, profiles, calendar, words);
  const dailies = new Dailies(store, calendar, random);
  const rooms: Rooms = new Rooms(store.rooms, {
    monitor,
    random,
    broadcast,
    turns,
    calendar,
    words: () => words.current,
    record: (code, results) => recordResults({ ...base, replays, groups, rooms }, code, results),
    changedInGroup: (room, before) => groups.roomChanged(room, before),
    takeNudge: (subject) => groupWatchers.takeNudge(subject) || accounts.takeNudge(subject),
  });
  const { lease } = rooms;
  const accounts: Accounts = new Accounts({ ...base, rooms, groups });
  const groupWatchers: GroupWatchers = new GroupWatchers({ ...base, records: groups.records, lease });
  const timers = [accounts, groupWatchers, words, zone];
  monitor.onNewerData = () => lease.stepAside();
  try {
    await words.start(monitor);
    await zone.start(monitor, (day) => accounts.announceDay(day));
    await dailies.start();
    await rooms.start();
  } catch (error) {
    for (const each of timers) each.stop();
    throw error;
  }
  const stopTidying = repeat(TIDYING_MS, async () => {
    try {
      while (lease.ready && (await profiles.deleteExpired())) await turns.next();
      if (lease.ready) await groups.runDue();
    } catch (error) {
      monitor.failed(error);
    }
  });
  const boardWatchers = new BoardWatchers({ ...base, pages, broadcast });
  const stop = async (): Promise<void> => {
    for (const each of [...timers, boardWatchers]) each.stop();
    stopTidying();
    // A group that is being deleted still needs its rooms, and rooms that stop may still have news for their groups.
    await groups.settled();
    await rooms.stop();
    await accounts.settled();
    await groups.settled();
  };
  const features = { accounts, replays, pages, dailies, boardWatchers, groups, pupils, groupWatchers };
  return { ...base, ...features, rooms, stop };
}
