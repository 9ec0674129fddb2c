// A clock that tests of the Daily move by hand.

import type { Client } from "@numberhall/client";
import { DAY_MS, mondayOf, utcDay } from "@numberhall/rules";
import { onTestFinished, vi } from "vitest";
import { playRound, playToEnd, type Manner } from "./dailies.ts";
import { ok } from "./site.ts";

export const HOUR = 3_600_000;

/** Goes to this hour in UTC of a weekday, from 0 for Monday. It lies ahead, since Redis expires lists by the real clock. */
export function goTo(weekday: number, hour = 12): number {
  const day = mondayOf(utcDay(Date.now())) + 14 + weekday;
  vi.useFakeTimers({ toFake: ["Date"], now: day * DAY_MS + hour * HOUR, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return day;
}

export const pass = (ms: number) => vi.setSystemTime(Date.now() + ms);

export const enter = async (client: Client, name = "Ann", day?: number): Promise<any> =>
  (await ok(client.request("challenge:start", { id: "daily", name, day }))).room;

export const status = async (client: Client, day?: number) =>
  (await ok(client.request("challenge:get", { id: "daily", day, from: 0 }))).challenge;

const unhurried = { think: () => pass(500) };
export const playOne = (client: Client, manner?: Manner) => playRound(client, { ...unhurried, ...manner });
export const playOn = (client: Client, manner?: Manner) => playToEnd(client, { ...unhurried, ...manner });
