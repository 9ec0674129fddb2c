// Failures that are the server's own fault, and what a client is told of them.

import { NewerDataError, refuse, type Refusal } from "@numberhall/rules";

/** Its message is fit for an operator, and holds no stored data. */
export class StoreError extends Error {}

/** The store has a newer format than this release reads, or a migration to one has begun. */
export class NewerFormatError extends StoreError {}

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
