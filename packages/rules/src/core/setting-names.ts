// What a room knows of a game's settings from their names alone.

/** The setting that holds a host's questions. Only whoever wrote them is sent it. */
export const AUTHORED = "own";

/** Every setting that is named `somethingSeconds` is a clock. */
export function isClock(setting: string): boolean {
  return setting.endsWith("Seconds");
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** All the words that a host wrote in these settings. Players will read them, so they must pass the name filter. */
export function authoredTexts(settings: object): string[] {
  return AUTHORED in settings ? textsIn(settings[AUTHORED]) : [];
}
