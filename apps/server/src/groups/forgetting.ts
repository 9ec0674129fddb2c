// Taking things out of a group: what is too old, what has no space, and what was a former member's. Each can be
// large, so it goes in slices. A slice is a change of its own, and whatever a crash leaves is still due.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, DONE } from "@numberhall/rules";
import type { BaseContext } from "../players/context.ts";
import { addMarks, CHALLENGES, dropFromChallenge } from "./challenges.ts";
import { sortPage, type SortedRounds } from "./earlier-rounds.ts";
import {
  bytesFree,
  bytesIn,
  EXTENT,
  NOTICE_MS,
  WARNING_BYTES,
  weekExpiresAt,
  type Extent,
} from "./extent.ts";
import { dropOwnChanges, NOT_MEMBER, noteProgress, type GroupDraft, type GroupRecords } from "./group.ts";
import { firstRoundAt, forgetFirstRound } from "./history.ts";
import { dropRivals } from "./season.ts";
import { forgetTopics } from "./topics.ts";
import { earliestWeek, forgetPage, pagesOf, replaceTotals, rowsPart, sizeOf, weeksPart } from "./weeks.ts";

/** A slice reads and frees about this many bytes, and any step in it counts for at least so many. */
const SLICE_BYTES = 400_000;
const STEP_BYTES = 4_000;
/** A full group frees this much, so that not every result has to. */
const FREED_BYTES = 1_000_000;

interface Job extends Pick<BaseContext, "turns" | "calendar" | "store"> {
  readonly records: GroupRecords;
  readonly id: string;
}

/** It resolves with the bytes that it freed, or their like in work, if it is to be taken again, and with nothing once its item is done. */
type Step<Item> = (draft: GroupDraft, item: Item) => Promise<number | void>;

async function inSlices<Item>(job: Job, items: readonly Item[], step: Step<Item>): Promise<void> {
  for (let done = 0; done < items.length;) {
    const slice = await job.records.change(job.id, async (draft) => {
      if (draft.group.deleted) return NOT_MEMBER;
      let [next, spent] = [done, -draft.weight];
      while (next < items.length && spent + draft.weight < SLICE_BYTES) {
        const freed = await step(draft, items[next] as Item);
        if (typeof freed === "number") spent += Math.max(STEP_BYTES, freed);
        else next++;
      }
      return accept({ next, isChanged: draft.changed.size > 0 });
    });
    if (!slice.ok) return;
    if (slice.value.isChanged) job.store.scrub?.();
    done = slice.value.next;
    if (done < items.length) await job.turns.next();
  }
}

/** Everyone who can have weeks in the group. */
function holdersIn(draft: GroupDraft): string[] {
  return [...new Set([...draft.countedIds, ...draft.group.departures.map(({ playerId }) => playerId)])];
}

function updateExtent(draft: GroupDraft, change: Partial<Extent>): void {
  draft.put(EXTENT, { ...draft.peek(EXTENT), ...change });
}

async function measurePages(draft: GroupDraft, playerId: string): Promise<number | void> {
  const pages = (await pagesOf(draft, playerId)).filter(({ size }) => size === undefined);
  if (pages.length === 0) return;
  const sizes = await draft.sizesOf(pages.map((page) => rowsPart(playerId, page)));
  await replaceTotals(
    draft,
    playerId,
    pages,
    pages.map((page, index) => ({ ...page, size: sizes[index] })),
  );
  return pages.length * STEP_BYTES;
}

/** Works the extent out again from every pupil's totals. Resolves with it, unless the group has gone. */
async function recount({ records, id }: Job): Promise<Extent | undefined> {
  const counted = await records.change(id, async (draft) => {
    if (draft.group.deleted) return NOT_MEMBER;
    const all = (await draft.getAll(holdersIn(draft).map(weeksPart))).flat();
    const { isCounted } = draft.peek(EXTENT);
    updateExtent(draft, {
      firstAt: await firstRoundAt(draft),
      listsSize: sizeOf(all),
      firstWeek: earliestWeek(all),
      firstListedWeek: earliestWeek(all.filter(({ unlisted }) => !unlisted)),
      isCounted: true,
    });
    // Its owners have had no warning, so it keeps what it has, and space to go on.
    const excess = bytesIn(draft.peek(EXTENT)) + WARNING_BYTES - GROUP_LIMITS.historyBytes;
    if (!isCounted && excess > 0) updateExtent(draft, { excess });
    return accept(draft.peek(EXTENT));
  });
  return counted.ok ? counted.value : undefined;
}

/** An owner sees the warning now, so the notice for a group that is too large begins. */
export async function beginNotice(records: GroupRecords, id: string): Promise<void> {
  await records.change(id, (draft) => {
    const { excess, excessUntil = Date.now() + NOTICE_MS } = draft.peek(EXTENT);
    if (excess) updateExtent(draft, { excessUntil });
    return DONE;
  });
}

async function forgetExpired(job: Job, holders: readonly string[], { firstWeek }: Extent): Promise<void> {
  await inSlices(job, [null], async (draft) => {
    const { firstAt = Infinity, excessUntil = Infinity } = draft.peek(EXTENT);
    if (excessUntil <= Date.now()) updateExtent(draft, { excess: undefined, excessUntil: undefined });
    if (firstAt + GROUP_LIMITS.keptMs > Date.now()) return undefined;
    await noteProgress(draft);
    return forgetFirstRound(draft);
  });
  if (weekExpiresAt(firstWeek) > Date.now()) return;
  await inSlices(job, holders, async (draft, playerId) => {
    const [oldest] = await draft.get(weeksPart(playerId));
    if (!oldest || weekExpiresAt(oldest.week) > Date.now()) return undefined;
    await forgetPage(draft, playerId, oldest, { keepTotals: false });
    return oldest.size ?? 0;
  });
  await recount(job);
}

/** The oldest week goes first: its rounds' moves, and then the pupils' lists of them. Its totals stay. */
async function makeSpace(job: Job, holders: readonly string[]): Promise<void> {
  const isShort = (extent: Extent): boolean => bytesFree(extent) < FREED_BYTES;
  const noteLoss = (draft: GroupDraft, at = 0): void =>
    updateExtent(draft, { forgottenUntil: Math.max(at, draft.peek(EXTENT).forgottenUntil ?? 0) });
  let extent: Extent | undefined = (await job.records.open(job.id)).peek(EXTENT);
  if (bytesFree(extent) >= 0) return;
  while (extent && isShort(extent)) {
    const week = extent.firstListedWeek ?? Infinity;
    await inSlices(job, [null], async (draft) => {
      const { firstAt } = draft.peek(EXTENT);
      if (firstAt === undefined || !isShort(draft.peek(EXTENT)) || job.calendar.dayAt(firstAt) >= week + 7)
        return undefined;
      noteLoss(draft, firstAt);
      await noteProgress(draft);
      return forgetFirstRound(draft);
    });
    await inSlices(job, holders, async (draft, playerId) => {
      const [oldest] = isShort(draft.peek(EXTENT)) ? await pagesOf(draft, playerId) : [];
      if (!oldest || oldest.week > week) return undefined;
      noteLoss(draft, oldest.lastAt);
      await forgetPage(draft, playerId, oldest, { keepTotals: true });
      return oldest.size ?? 0;
    });
    extent = await recount(job);
    // A pupil who came meanwhile may have brought older weeks. If space is still short, the group stays due.
    if ((extent?.firstListedWeek ?? Infinity) <= week) return;
  }
}

async function sortEarlierRounds(job: Job, first: GroupDraft, holders: readonly string[]): Promise<void> {
  const known: SortedRounds = new Map();
  const steps: ((draft: GroupDraft) => Promise<void> | void)[] = [];
  for (const playerId of holders)
    for (const page of await pagesOf(first, playerId))
      steps.push((draft) => sortPage(draft, playerId, page, known));
  steps.push((draft) => updateExtent(draft, { hasTopics: true }));
  await inSlices(job, steps, async (draft, step) => step(draft));
}

/** Brings a group's history within its limits of age and size. */
export async function tidyHistory(job: Job): Promise<void> {
  const draft = await job.records.open(job.id);
  const holders = holdersIn(draft);
  let extent: Extent | undefined = draft.peek(EXTENT);
  if (!extent.hasTopics) await sortEarlierRounds(job, draft, holders);
  if (!extent.isCounted) {
    await inSlices(job, holders, measurePages);
    await inSlices(job, (await draft.get(CHALLENGES)).list, (slice, { number }) => addMarks(slice, number));
    extent = await recount(job);
  }
  if (!extent) return;
  await forgetExpired(job, holders, extent);
  await makeSpace(job, holders);
}

/** Deletes these players' weeks, topics, tries and head-to-head records. Anyone who has come back keeps what is left of theirs. */
export async function forgetMembers(job: Job, ids: readonly string[]): Promise<void> {
  const goneFrom = (draft: GroupDraft): string[] => ids.filter((id) => !draft.member(id));
  const first = await job.records.open(job.id);
  const dropPage = async (draft: GroupDraft, playerId: string): Promise<number | void> => {
    const [oldest] = draft.member(playerId) ? [] : await draft.get(weeksPart(playerId));
    if (oldest) await forgetPage(draft, playerId, oldest, { keepTotals: false });
    // A move that was cut short can have brought their topics and none of their weeks.
    else if (!draft.member(playerId)) await forgetTopics(draft, playerId, Infinity);
    return oldest && (oldest.size ?? 0);
  };
  const steps: ((draft: GroupDraft) => Promise<number | void>)[] = [
    ...ids.map((id) => (draft: GroupDraft) => dropPage(draft, id)),
    ...(await first.get(CHALLENGES)).list.map(
      (each) => (draft: GroupDraft) => dropFromChallenge(draft, each.number, goneFrom(draft)),
    ),
    ...holdersIn(first).map((id) => (draft: GroupDraft) => dropRivals(draft, id, goneFrom(draft))),
    (draft) => dropOwnChanges(draft, goneFrom(draft)),
  ];
  await inSlices(job, steps, (draft, step) => step(draft));
}
