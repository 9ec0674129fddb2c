import type { Calendar, Random } from "@numberhall/rules";
import type { Monitor } from "../operations/monitor.ts";
import type { Turns } from "../operations/turns.ts";
import type { Store } from "../store/store.ts";
import type { Profiles } from "./profiles.ts";
import type { Reports } from "./reports.ts";
import type { Words } from "./words.ts";

/** The services that know nothing of rooms. Every feature is given these, and names the others that it needs. */
export interface BaseContext {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly random: Random;
  readonly calendar: Calendar;
  readonly turns: Turns;
  readonly profiles: Profiles;
  readonly words: Words;
  readonly reports: Reports;
}
