import { expect, it, vi } from "vitest";
import { FORMAT_VERSION } from "../../store/store.ts";
import { evening } from "../domain/testing/evening.ts";
import { parseSnapshot, snapshotInLines } from "./room-log.ts";

it("a snapshot in lines is the same JSON, and is written and read with a pause after each large field", async () => {
  const room = { ...evening(["ana"]).state, createKey: 'a",\n"b'.repeat(9_000), absent: undefined };
  const pause = vi.fn(async () => undefined);
  const text = await snapshotInLines(room, pause);
  const plain = JSON.parse(JSON.stringify({ format: FORMAT_VERSION, room }));
  expect([JSON.parse(text), await parseSnapshot(text, pause)]).toEqual([plain, plain]);
  expect(pause).toHaveBeenCalledTimes(2);
  await expect(parseSnapshot(text.slice(0, text.lastIndexOf(",\n")), pause)).rejects.toThrow(SyntaxError);
});
