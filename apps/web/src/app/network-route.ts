import type { Route } from "@numberhall/client";
import { DAY_MS } from "@numberhall/rules";
import { recall, remember } from "./storage.ts";

/** A device that has left a filtered network goes back to WebSockets after this long at the latest. */
const KEPT_MS = 7 * DAY_MS;

/** The way round a filter that last worked on this device. */
export function keptRoute(): Route | undefined {
  const [route, since] = recall("route")?.split(" ") ?? [];
  return (route === "probing" || route === "polling") && Date.now() - Number(since) < KEPT_MS
    ? route
    : undefined;
}

export function keepRoute(route: Route): void {
  if (route !== keptRoute()) remember("route", route === "websocket" ? null : `${route} ${Date.now()}`);
}
