import { randomInt } from "node:crypto";
import type { Random } from "@numberhall/rules";
import { Pages } from "./boards/pages.ts";
import { BoardWatchers } from "./boards/watchers.ts";
import type { Monitor } from "./operations/monitor.ts";
import { Players } from "./players/players.ts";
import { Profiles } from "./players/profiles.ts";
import { recordResults } from "./results/recording.ts";
import { Replays } from "./results/replays.ts";
import { Rooms } from "./rooms/runtime/rooms.ts";
import { pushToEach, type Broadcast } from "./rooms/runtime/watcher.ts";
import type { Store } from "./store/store.ts";

/** Everything that one server does, short of talking to the network. */
export interface Services {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly random: Random;
  readonly rooms: Rooms;
  readonly profiles: Profiles;
  readonly players: Players;
  readonly replays: Replays;
  readonly pages: Pages;
  readonly boardWatchers: BoardWatchers;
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
  const replays = new Replays(store.boards, profiles);
  const pages = new Pages(store.boards, profiles);
  const rooms = new Rooms(store.rooms, {
    monitor,
    random,
    broadcast,
    record: (code, results) => recordResults({ profiles, replays, monitor }, code, results),
  });
  const players = new Players(profiles, rooms, monitor);
  monitor.onNewerData = () => rooms.lease.stepAside();
  await rooms.start();
  const boardWatchers = new BoardWatchers(store.boards, pages, monitor, broadcast);
  const stop = async (): Promise<void> => {
    boardWatchers.stop();
    await rooms.stop();
    await players.settled();
  };
  return { store, monitor, random, rooms, profiles, players, replays, pages, boardWatchers, stop };
}
