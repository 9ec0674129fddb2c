/** Stored data that only a later release understands. Whoever meets it must leave it alone, and never guess. */
export class NewerDataError extends Error {}

/** Ends a switch over events. The type check makes sure that every known event has a case before it. */
export function unknownEvent(_event: never): never {
  throw new NewerDataError("A log holds an event that this release does not know.");
}
