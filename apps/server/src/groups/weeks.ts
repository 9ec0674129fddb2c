// A pupil's rounds are listed in pages, and each page's totals are kept apart from it. So progress reads no round,
// a week can have any number of them, and its totals outlast its pages.

import type { PupilRound } from "@numberhall/protocol";
import {
  assess,
  combined,
  GAME_NAMES,
  TOPICS,
  type AnyGame,
  type Assessment,
  type RoundFinish,
  type Topic,
} from "@numberhall/rules";
import { z } from "zod";
import { part, storedBytes, type Part, type RecordDraft } from "../store/records.ts";
import { EXTENT } from "./extent.ts";
import { noteProgress } from "./group.ts";
import { forgetTopics } from "./topics.ts";

const ROWS_A_PAGE = 100;

const number = z.number();
const count = number.default(0);

const totals = z.object({
  week: number,
  /** Unset for a week's first page. */
  page: number.optional(),
  /** Set on a week's one entry for the pages that have been forgotten. */
  unlisted: z.boolean().optional(),
  /** The page's stored bytes, and the time of its latest round. Earlier formats have neither. */
  size: number.optional(),
  lastAt: number.optional(),
  rounds: number,
  chances: count,
  unfinished: count,
  graded: number,
  accuracy: number.optional(),
  helpBelow: number.optional(),
  aims: count,
  missedAims: count,
  habit: z.string().optional(),
  weakest: number.optional(),
  /** How many of the rounds each topic has. */
  topics: z.partialRecord(z.enum(TOPICS), number).optional(),
}) satisfies z.ZodType<Assessment>;
export type Totals = z.infer<typeof totals>;

/** It is loose because each game adds its own figures. */
const row = z.looseObject({
  replayId: z.string(),
  at: number,
  game: z.enum(GAME_NAMES),
  outcome: z.enum(["won", "lost", "drew", "unfinished"]),
  moves: number,
  accuracy: number.optional(),
});

/** A round of another class, from which the pupil was moved, brings its review with it. */
export type Row = PupilRound &
  Pick<RoundFinish, "metAim" | "restsOnOthers"> & {
    readonly challengeId?: string;
    readonly review?: AnyGame["replay"];
  };

const [allTotals, allRows] = [z.array(totals).default([]), z.array(row).default([])];

/** Oldest first. */
export function weeksPart(playerId: string): Part<Totals[]> {
  return part(`weeks:${playerId}`, allTotals);
}

export function rowsPart(playerId: string, { week, page }: Pick<Totals, "week" | "page">): Part<Row[]> {
  return part(`past:week:${playerId}:${week}${page ? `:${page}` : ""}`, allRows);
}

export function roundsByTopic(all: readonly Pick<Totals, "topics">[]): Partial<Record<Topic, number>> {
  const sums: Partial<Record<Topic, number>> = {};
  for (const { topics = {} } of all)
    for (const topic of Object.keys(topics) as Topic[])
      sums[topic] = (sums[topic] ?? 0) + (topics[topic] ?? 0);
  return sums;
}

export function totalsOf(week: number, rows: readonly Row[]): Totals {
  const lastAt = Math.max(0, ...rows.map(({ at }) => at));
  const topics = roundsByTopic(rows.map(({ topic }) => ({ topics: topic && { [topic]: 1 } })));
  return { week, rounds: rows.length, lastAt, topics, ...assess(rows) };
}

function sumOf(week: number, pages: readonly Totals[]): Totals {
  const rounds = pages.reduce((sum, each) => sum + each.rounds, 0);
  return { week, rounds, topics: roundsByTopic(pages), ...combined(pages) };
}

/** One entry for each week, however many pages it has. */
export function byWeek(all: readonly Totals[]): Totals[] {
  const weeks: Totals[] = [];
  for (const each of all) {
    const last = weeks.at(-1);
    if (last?.week === each.week) weeks[weeks.length - 1] = sumOf(each.week, [last, each]);
    else weeks.push(each);
  }
  return weeks;
}

export function sizeOf(all: readonly Totals[]): number {
  return all.reduce((sum, { size = 0 }) => sum + size, 0);
}

export async function pagesOf(draft: RecordDraft, playerId: string): Promise<Totals[]> {
  return (await draft.get(weeksPart(playerId))).filter(({ unlisted }) => !unlisted);
}

/** Every change to a pupil's totals goes through here, which keeps the group's extent true. */
export async function replaceTotals(
  draft: RecordDraft,
  playerId: string,
  removed: readonly Totals[],
  added: readonly Totals[],
): Promise<void> {
  const [before, extent] = [await draft.get(weeksPart(playerId)), await draft.get(EXTENT)];
  const placeOf = ({ unlisted, page = 0 }: Totals): number => (unlisted ? -1 : page);
  const after = [...before.filter((each) => !removed.includes(each)), ...added].sort(
    (a, b) => a.week - b.week || placeOf(a) - placeOf(b),
  );
  if (after.length > 0) draft.put(weeksPart(playerId), after);
  else draft.delete(weeksPart(playerId));
  const listed = added.filter(({ unlisted }) => !unlisted);
  draft.put(EXTENT, {
    ...extent,
    listsSize: extent.listsSize + sizeOf(added) - sizeOf(removed),
    firstWeek: earliestWeek(added, extent.firstWeek),
    firstListedWeek: earliestWeek(listed, extent.firstListedWeek),
  });
  await noteProgress(draft, [playerId]);
}

export function earliestWeek(all: readonly Totals[], known?: number): number | undefined {
  return all.reduce((first, { week }) => Math.min(first ?? week, week), known);
}

/** Stores a page's rows together with their totals. */
export async function putPage(
  draft: RecordDraft,
  playerId: string,
  { week, page = 0 }: Pick<Totals, "week" | "page">,
  rows: Row[],
): Promise<void> {
  const stored = rowsPart(playerId, { week, page });
  const old = (await pagesOf(draft, playerId)).filter(
    (each) => each.week === week && (each.page ?? 0) === page,
  );
  draft.put(stored, rows);
  const latest = { ...totalsOf(week, rows), page: page || undefined, size: storedBytes(stored, rows) };
  await replaceTotals(draft, playerId, old, [latest]);
}

/** A round that the pupil's list already has is not added again. */
export async function addRows(
  draft: RecordDraft,
  playerId: string,
  week: number,
  added: readonly Row[],
): Promise<void> {
  const pages = (await pagesOf(draft, playerId)).filter((each) => each.week === week);
  const since = Math.min(...added.map(({ at }) => at));
  const without = (known: readonly Row[], rows: readonly Row[]): Row[] => {
    const ids = new Set(known.map(({ replayId }) => replayId));
    return rows.filter(({ replayId }) => !ids.has(replayId));
  };
  const mayHave = pages.filter(({ lastAt = Infinity }) => lastAt >= since);
  let fresh = without((await draft.getAll(mayHave.map((each) => rowsPart(playerId, each)))).flat(), added);
  for (let page = pages.at(-1)?.page ?? 0; fresh.length > 0; page++) {
    const [stored, old] = [
      rowsPart(playerId, { week, page }),
      pages.filter((each) => (each.page ?? 0) === page),
    ];
    // After a restore, a page can have rounds that its totals lack.
    const before = await draft.get(stored);
    fresh = without(before, fresh);
    const rows = [...before, ...fresh.splice(0, Math.max(0, ROWS_A_PAGE - before.length))];
    if (rows.length === before.length && rows.length === old[0]?.rounds) continue;
    await putPage(draft, playerId, { week, page }, rows);
  }
}

/** Deletes a page. With `keepTotals`, its rounds still count towards their week. */
export async function forgetPage(
  draft: RecordDraft,
  playerId: string,
  page: Totals,
  { keepTotals }: { keepTotals: boolean },
): Promise<void> {
  if (!page.unlisted) draft.delete(rowsPart(playerId, page));
  const all = await draft.get(weeksPart(playerId));
  if (!keepTotals) {
    await forgetTopics(draft, playerId, all.length > 1 ? (page.lastAt ?? 0) : Infinity);
    return replaceTotals(draft, playerId, [page], []);
  }
  const merged = [...all.filter(({ week, unlisted }) => unlisted && week === page.week), page];
  const lastAt = Math.max(...merged.map(({ lastAt = Date.now() }) => lastAt));
  await replaceTotals(draft, playerId, merged, [{ ...sumOf(page.week, merged), unlisted: true, lastAt }]);
}
