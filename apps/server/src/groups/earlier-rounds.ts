// Gives their topics to the rounds that were stored before there were any.

import { gameNamed, practisedIn, type Sorted } from "@numberhall/rules";
import type { RecordDraft } from "../store/records.ts";
import { roundPart } from "./history.ts";
import { addToTopic } from "./topics.ts";
import { putPage, rowsPart, type Row, type Totals } from "./weeks.ts";

/** By replay, what has been found out so far, so that a class's round is not read again for each of its pupils. */
export type SortedRounds = Map<string, Sorted>;

/** Gives the same rows with their topics, and counts each towards its topic. A pupil's older rows must come first. */
export async function withTopics(
  draft: RecordDraft,
  playerId: string,
  rows: readonly Row[],
  known: SortedRounds,
): Promise<Row[]> {
  const sorted = new Map<Row, Row>();
  for (const row of rows.filter(({ topic }) => !topic).sort((a, b) => a.at - b.at)) {
    const { replayId, game, review } = row;
    const isNeeded = !known.has(replayId) || gameNamed(game).grading?.lineAnswers !== undefined;
    const round = isNeeded ? await draft.glance(roundPart(replayId)) : undefined;
    const practised = known.get(replayId) ?? practisedIn(game, round?.replay ?? review);
    known.set(replayId, practised);
    if (practised.topic) sorted.set(row, { ...row, ...practised });
    await addToTopic(draft, playerId, { ...row, ...practised }, round);
  }
  return rows.map((row) => sorted.get(row) ?? row);
}

/** For a page that format 3 stored without topics. It does nothing the second time. */
export async function sortPage(
  draft: RecordDraft,
  playerId: string,
  { week, page }: Totals,
  known: SortedRounds,
): Promise<void> {
  const before = await draft.glance(rowsPart(playerId, { week, page }));
  const rows = await withTopics(draft, playerId, before, known);
  if (rows.some((row, index) => row !== before[index])) await putPage(draft, playerId, { week, page }, rows);
}
