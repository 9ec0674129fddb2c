// The largest room is 10 MB, which takes a tenth of a second to write or to parse. So a large snapshot has a line for each of
// the room's fields, and other rooms go on between them. It is still one JSON value, and JSON has no line break inside a string.

import { FORMAT_VERSION } from "../../store/store.ts";
import type { RoomState } from "../domain/state.ts";

export interface Snapshot {
  readonly format: number;
  readonly room: RoomState;
}

/** Work on this much text is worth a pause. */
export const PIECE_BYTES = 32_768;

const HEAD = `{"format":${FORMAT_VERSION},"room":{\n`;
const BETWEEN = ",\n";
const FOOT = "}}";

export async function snapshotInLines(room: RoomState, pause: () => Promise<void>): Promise<string> {
  const lines: string[] = [];
  for (const [field, value] of Object.entries(room)) {
    const line = JSON.stringify({ [field]: value as unknown }).slice(1, -1);
    if (line) lines.push(line);
    if (line.length > PIECE_BYTES) await pause();
  }
  return HEAD + lines.join(BETWEEN) + FOOT;
}

/** Reads any snapshot, whether or not it is in lines. */
export async function parseSnapshot(text: string, pause: () => Promise<void>): Promise<Snapshot> {
  if (!text.startsWith(HEAD) || !text.endsWith(FOOT)) return JSON.parse(text) as Snapshot;
  const room = {};
  for (const line of text.slice(HEAD.length, -FOOT.length).split(BETWEEN)) {
    Object.assign(room, JSON.parse(`{${line}}`));
    if (line.length > PIECE_BYTES) await pause();
  }
  return { format: FORMAT_VERSION, room: room as RoomState };
}
