// A group keeps its own rounds, for longer than a public replay lasts. They go when it does.

import { z } from "zod";
import type { FullResult } from "../rooms/domain/results.ts";
import { fullResultSchema } from "../rooms/domain/stored.ts";
import { part, type Part } from "../store/records.ts";
import { EXTENT } from "./extent.ts";
import type { GroupDraft } from "./group.ts";

export type GroupRound = FullResult & Required<Pick<FullResult, "origin">>;

const entry = z.object({ replayId: z.string(), at: z.number(), size: z.number() });

function entryPart(position: number): Part<z.infer<typeof entry> | undefined> {
  return part(`past:order:${position}`, entry.optional());
}

export function roundPart(replayId: string): Part<FullResult | undefined> {
  return part(`past:round:${replayId}`, fullResultSchema.optional());
}

/** A round with guests, or of practice, also has an ordinary replay under its own id, so the way to the group's copy is under this. */
export function keptReplayId(replayId: string): string {
  return `${replayId}-kept`;
}

/** When the oldest round was played. */
export async function firstRoundAt(draft: GroupDraft): Promise<number | undefined> {
  const { first, next } = await draft.get(EXTENT);
  // A restored backup can lack an entry, which then counts as very old.
  return first < next ? ((await draft.get(entryPart(first)))?.at ?? 0) : undefined;
}

/** Resolves with the bytes that it freed. */
export async function forgetFirstRound(draft: GroupDraft): Promise<number> {
  const extent = await draft.get(EXTENT);
  const { replayId, size = 0 } = (await draft.get(entryPart(extent.first))) ?? {};
  draft.delete(entryPart(extent.first));
  if (replayId) draft.delete(roundPart(replayId));
  const first = extent.first + 1;
  draft.put(EXTENT, { ...extent, first, size: first < extent.next ? extent.size - size : 0 });
  draft.put(EXTENT, { ...draft.peek(EXTENT), firstAt: await firstRoundAt(draft) });
  return size;
}

export async function keepRound(draft: GroupDraft, round: GroupRound): Promise<void> {
  if (await draft.get(roundPart(round.id))) return;
  const extent = await draft.get(EXTENT);
  const { next, firstAt = round.at } = extent;
  const size = Buffer.byteLength(JSON.stringify(round));
  draft.put(roundPart(round.id), round);
  draft.put(entryPart(next), { replayId: round.id, at: round.at, size });
  draft.put(EXTENT, { ...extent, next: next + 1, size: extent.size + size, firstAt });
}
