// The refusals that are the server's own fault.

import { NewerDataError, refuse, type Refusal } from "@numberhall/rules";
import { NewerFormatError, StoreError } from "../store/store.ts";

export const UNAVAILABLE = refuse("unavailable", "error.server.unavailable");
export const OUTDATED = refuse("unavailable", "error.server.outdated");
export const UNREADABLE = refuse("room_unreadable", "error.room.unreadable");
export const FAILED = refuse("invalid_request", "error.request.failed");

/** Whether it means that a later release has written to the store. */
export function isNewerData(error: unknown): boolean {
  return error instanceof NewerDataError || error instanceof NewerFormatError;
}

/** What a client is told when its request ends in this error. */
export function refusalFor(error: unknown): Refusal {
  if (isNewerData(error)) return OUTDATED;
  return error instanceof StoreError ? UNAVAILABLE : FAILED;
}
