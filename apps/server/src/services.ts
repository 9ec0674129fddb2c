import { randomInt } from "node:crypto";
import type { Random } from "@numberhall/rules";
import { Pages } from "./boards/pages.ts";
import { Profiles } from "./players/profiles.ts";
import { recordResults } from "./results/recording.ts";
import { Replays } from "./results/replays.ts";
import { BoardWatchers } from "./boards/watchers.ts";
import type { Monitor } from "./operations/monitor.ts";
import { Rooms } from "./rooms/runtime/rooms.ts";
import type { Store } from "./store/store.ts";

/** Everything that one server does, short of talking to the network. */
export interface Hall {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly random: Random;
  readonly rooms: Rooms;
  readonly profiles: Profiles;
  readonly replays: Replays;
  readonly pages: Pages;
  readonly boardWatchers: BoardWatchers;
  /** Finishes accepted work. The store stays open. */
  stop(): Promise<void>;
}

/** Only a simulation passes `random`: secrets are drawn from it. */
export async function openHall(
  store: Store,
  monitor: Monitor,
  random: Random = (below) => randomInt(below),
): Promise<Hall> {
  const profiles = new Profiles(store.boards, random);
  const replays = new Replays(store.boards, profiles);
  const pages = new Pages(store.boards, profiles);
  const rooms = new Rooms(
    store.rooms,
    (results) => recordResults(profiles, replays, monitor, results),
    monitor,
    random,
  );
  await rooms.start();
  const boardWatchers = new BoardWatchers(store.boards, pages, monitor);
  const stop = (): Promise<void> => {
    boardWatchers.stop();
    return rooms.stop();
  };
  return { store, monitor, random, rooms, profiles, replays, pages, boardWatchers, stop };
}
