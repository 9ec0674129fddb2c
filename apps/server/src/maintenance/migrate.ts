import { randomInt } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { t } from "@numberhall/messages";
import { Calendar } from "@numberhall/rules";
import { upgradeGroup } from "../groups/format-3/upgrade.ts";
import { isGroupId } from "../groups/group.ts";
import { NewerFormatError, StoreError } from "../operations/refusals.ts";
import {
  newerFormatError,
  type Archive,
  type ArchivedStore,
  type Migrator,
  type StoredTexts,
} from "../store/archive.ts";
import { documentAsRecord } from "../store/migrations/format-3.ts";
import { migrateRecord, type TextKind, type Texts } from "../store/migrations/texts.ts";
import { FORMAT_VERSION } from "../store/store.ts";

/** Receives each line that tells an operator about waiting or progress. */
export type Report = (line: string) => void;

/** A batch is written in one transaction, which must end well before another process gives up waiting for it. */
const BATCH = { records: 200, characters: 2_000_000 };
const LEASE_POLL_MS = 250;
const WAITING_LINE_MS = 30_000;
const PROGRESS_LINE_MS = 2_000;

async function beginWhenUnused({ migrator, description }: ArchivedStore, report: Report): Promise<void> {
  let reportedAt = -Infinity;
  while (!(await migrator.begin(FORMAT_VERSION))) {
    if (performance.now() - reportedAt >= WAITING_LINE_MS) {
      reportedAt = performance.now();
      report(t("operator.store.migration.waiting", { store: description, to: FORMAT_VERSION }));
    }
    await delay(LEASE_POLL_MS);
  }
}

/** Returns false if the record is damaged. It tries again if another process wrote the record first. */
async function migrateStored(migrator: Migrator, kind: TextKind, record: StoredTexts): Promise<boolean> {
  let texts: Texts | null = record.texts;
  while (texts) {
    const migrated = migrateRecord(kind, texts);
    if (!migrated) return false;
    if (migrated === texts) break;
    texts = await migrator.replace(kind, { id: record.id, texts }, migrated);
  }
  return true;
}

async function* textsIn(archive: Archive): AsyncGenerator<[TextKind, StoredTexts]> {
  for await (const { code, entries } of archive.rooms()) yield ["room", { id: code, texts: entries }];
  for await (const { id, text } of archive.profiles()) yield ["profile", { id, texts: [text] }];
  for await (const { id, text } of archive.replays()) yield ["replay", { id, texts: [text] }];
}

async function migrateTexts(
  { archive, migrator }: ArchivedStore,
  report: Report,
): Promise<Record<TextKind | "damaged", number>> {
  const counts = { room: 0, profile: 0, replay: 0, damaged: 0 };
  let [batch, size, reportedAt] = [[] as [TextKind, StoredTexts][], 0, performance.now()];
  const flush = async (): Promise<void> => {
    const outcomes = await Promise.all(batch.map((each) => migrateStored(migrator, ...each)));
    batch.forEach(([kind], index) => counts[outcomes[index] ? kind : "damaged"]++);
    [batch, size] = [[], 0];
    if (performance.now() - reportedAt < PROGRESS_LINE_MS) return;
    reportedAt = performance.now();
    report(t("operator.store.migration.progress", counts));
  };
  for await (const [kind, record] of textsIn(archive)) {
    for (const text of record.texts) size += text.length;
    if (batch.push([kind, record]) === BATCH.records || size > BATCH.characters) await flush();
  }
  await flush();
  return counts;
}

/** The changes that need more than one record. A restore makes them too, once all of its records are in. */
export async function joinRecords(store: ArchivedStore, timeZone?: string): Promise<void> {
  for await (const document of store.archive.documents()) {
    const { id, ...change } = documentAsRecord(document);
    await store.records.commit(id, change);
  }
  const calendar = new Calendar(timeZone);
  for await (const id of store.archive.recordIds())
    if (isGroupId(id)) await upgradeGroup(store, id, (below) => randomInt(below), calendar);
}

async function oldestFormat({ migrator, description }: ArchivedStore): Promise<number> {
  const { oldest, newest } = await migrator.formats();
  if (newest > FORMAT_VERSION) throw newerFormatError(description, newest);
  return oldest;
}

/** Brings a store to the current format, once no older release is using it. It is safe to interrupt. */
export async function migrateStore(target: ArchivedStore, report: Report, timeZone?: string): Promise<void> {
  const { migrator, description: store } = target;
  try {
    await beginWhenUnused(target, report);
    const from = await oldestFormat(target);
    if (from >= FORMAT_VERSION) return;
    report(t("operator.store.migration.started", { store, from, to: FORMAT_VERSION }));
    const { damaged, ...counts } = await migrateTexts(target, report);
    await joinRecords(target, timeZone);
    await migrator.finish(FORMAT_VERSION);
    // A newer release may have begun its own migration meanwhile.
    const to = await oldestFormat(target);
    report(t("operator.store.migration.finished", { ...counts, to }));
    if (damaged > 0) report(t("operator.store.migration.damaged", { damaged }));
  } catch (error) {
    if (!(error instanceof StoreError) || error instanceof NewerFormatError) throw error;
    throw new StoreError(t("operator.store.migration.stopped", { store, cause: error.message }));
  }
}
