// A group keeps its own rounds, for longer than a public replay lasts. They go when it does.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { z } from "zod";
import type { FullResult } from "../rooms/domain/results.ts";
import { fullResultSchema } from "../rooms/domain/stored.ts";
import { part, type Part } from "../store/records.ts";
import type { GroupDraft } from "./group.ts";

/** In characters. A school year of a class of 30 takes about an eighth of it. */
const HISTORY_SIZE = 64_000_000;
const FORGOTTEN_AT_ONCE = 500;

export type GroupRound = FullResult & Required<Pick<FullResult, "origin">>;

const number = z.number().default(0);

/** Rounds are numbered as they are stored, so that the oldest can make way. */
const EXTENT = part("history", z.object({ first: number, next: number, size: number }).prefault({}));

const entry = z.object({ replayId: z.string(), at: number, size: number });

function entryPart(position: number): Part<z.infer<typeof entry> | undefined> {
  return part(`past:order:${position}`, entry.optional());
}

export function roundPart(replayId: string): Part<FullResult | undefined> {
  return part(`past:round:${replayId}`, fullResultSchema.optional());
}

/** A round that was played among guests has a public replay under its own id, so the way to the group's copy is under this. */
export function keptReplayId(replayId: string): string {
  return `${replayId}-kept`;
}

/** Forgets some of the oldest rounds, if they are too old or the history is too large. */
export async function forgetOldRounds(draft: GroupDraft): Promise<void> {
  const extent = await draft.get(EXTENT);
  let { first, size } = extent;
  for (; first < Math.min(extent.next, extent.first + FORGOTTEN_AT_ONCE); first++) {
    const oldest = await draft.get(entryPart(first));
    if (oldest && size <= HISTORY_SIZE && oldest.at + GROUP_LIMITS.keptMs > Date.now()) break;
    draft.delete(entryPart(first));
    if (oldest) draft.delete(roundPart(oldest.replayId));
    size -= oldest?.size ?? 0;
  }
  if (first > extent.first) draft.put(EXTENT, { ...extent, first, size });
}

export async function keepRound(draft: GroupDraft, round: GroupRound): Promise<void> {
  if (await draft.get(roundPart(round.id))) return;
  const { first, next, size } = await draft.get(EXTENT);
  const added = { replayId: round.id, at: round.at, size: JSON.stringify(round).length };
  draft.put(roundPart(round.id), round);
  draft.put(entryPart(next), added);
  draft.put(EXTENT, { first, next: next + 1, size: size + added.size });
  await forgetOldRounds(draft);
}
