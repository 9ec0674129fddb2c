// A store has one time zone, so that every server and terminal on it turns the day at the same moment.

import { randomInt } from "node:crypto";
import { t } from "@numberhall/messages";
import { accept, Calendar, DAILY_BOARD, utcDay, type Zoning } from "@numberhall/rules";
import { z } from "zod";
import type { Config } from "../config.ts";
import type { Monitor } from "../operations/monitor.ts";
import { repeat } from "../operations/turns.ts";
import type { ArchivedStore } from "../store/archive.ts";
import { Documents, part } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { isUnused } from "./open.ts";

export const ZONE_ID = "document:zone";
const POLL_MS = 1_000;

const storedZone = z.object({
  timeZone: z.string(),
  change: z.object({ at: z.number(), day: z.number(), from: z.string() }).optional(),
  excusedDays: z.array(z.number()).readonly().optional(),
  /** It came from `TIME_ZONE`, which a terminal does not read and must not overrule. */
  isGiven: z.boolean().default(false),
});
type StoredZone = z.infer<typeof storedZone>;

export function zoneDocument({ records }: Store): Documents<StoredZone | undefined> {
  return new Documents(records, (below) => randomInt(below), part("document", storedZone.optional()));
}

/** UTC if the machine's zone has no name. Intl would make one up for a `TZ` such as BST, so it is checked against the clock. */
function machineZone(): string {
  const now = new Date();
  const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  if (!timeZone || timeZone === "Etc/Unknown") return "UTC";
  const hour = now.toLocaleString("en", { timeZone, hour: "numeric", hourCycle: "h23" });
  return Number(hour) === now.getHours() ? timeZone : "UTC";
}

/** Earlier releases stored no zone, and used UTC unless they were given one. */
async function zoneSoFar(store: ArchivedStore, wanted: string, isGiven: boolean): Promise<string> {
  if ((await store.archive.profiles()[Symbol.asyncIterator]().next()).done) return wanted;
  const [calendar, day] = [new Calendar(wanted), utcDay(Date.now())];
  if (!isGiven || calendar.startOf(day) <= new Calendar().startOf(day)) return "UTC";
  // A given zone may be the same as before, and then a move west from UTC would bring tomorrow's Daily early.
  const { total } = await store.boards.slice({ lists: DAILY_BOARD.lists({}, day), offset: 0, limit: 1 });
  return total > 0 && calendar.dayAt(Date.now()) < day ? "UTC" : wanted;
}

async function setZone(store: ArchivedStore, timeZone: string, isGiven: boolean): Promise<void> {
  const document = zoneDocument(store);
  const soFar = (await document.read(ZONE_ID)) ?? { timeZone: await zoneSoFar(store, timeZone, isGiven) };
  await document.change(ZONE_ID, (stored) => {
    if (stored?.timeZone === timeZone && stored.isGiven === isGiven) return accept(stored);
    const calendar = new Calendar().follow(stored ?? soFar);
    return accept({ ...calendar.movedTo(timeZone, Date.now()), isGiven });
  });
}

/** `TIME_ZONE` holds for every server from now on. Without it the machine's zone does, unless other servers are running. */
export async function chooseZoneForServer(store: ArchivedStore, config: Config): Promise<void> {
  if (config.timeZone !== undefined) return setZone(store, config.timeZone, true);
  const [stored, own] = [await zoneDocument(store).read(ZONE_ID), machineZone()];
  if (stored?.timeZone === own && !stored.isGiven) return;
  // Only Redis can have a second server.
  if (!stored || config.redisUrl === undefined || (await isUnused(store))) await setZone(store, own, false);
}

/** A terminal takes its machine's zone only on a store that it has to itself, and that was never given one. */
export async function chooseZoneForTerminal(store: ArchivedStore): Promise<void> {
  const stored = await zoneDocument(store).read(ZONE_ID);
  if (!stored || (!stored.isGiven && (await store.migrator.leases()) === 0))
    await setZone(store, machineZone(), false);
}

/** Keeps a calendar in step with its store, and says when a day has turned or its end has moved. */
export class ZoneFollower {
  readonly calendar = new Calendar();
  stop: () => void = () => undefined;
  readonly #document: Documents<StoredZone | undefined>;
  #followed: Zoning | undefined;

  constructor(store: Store) {
    this.#document = zoneDocument(store);
  }

  async start(monitor: Monitor, onNewDay: (day: number) => Promise<void>): Promise<void> {
    const { calendar } = this;
    const dayEndsAt = (): number => calendar.startOf(calendar.dayAt(Date.now()) + 1);
    await this.#refresh();
    let announced = dayEndsAt();
    const check = async (): Promise<void> => {
      const before = calendar.timeZone;
      await this.#refresh();
      const { timeZone } = calendar;
      if (timeZone !== before) monitor.log.warn(t("operator.server.zoneChanged", { timeZone }));
      if (announced !== (announced = dayEndsAt())) await onNewDay(calendar.dayAt(Date.now()));
    };
    this.stop = repeat(POLL_MS, () => check().catch((error: unknown) => monitor.failed(error)));
  }

  async #refresh(): Promise<void> {
    const stored = await this.#document.read(ZONE_ID);
    if (stored && JSON.stringify(stored) !== JSON.stringify(this.#followed))
      this.calendar.follow((this.#followed = stored));
  }
}
