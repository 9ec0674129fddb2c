import { setTimeout as delay } from "node:timers/promises";
import { t } from "@numberhall/messages";
import { FORMAT_VERSION, NewerFormatError, StoreError } from "../store.ts";
import { newerFormatError, type Migrator, type StoredRecord } from "./migrator.ts";
import { migrateRecord, type RecordKind, type Texts } from "./records.ts";

/** Receives each line that tells an operator about waiting or progress. */
export type Report = (line: string) => void;

interface Target {
  readonly migrator: Migrator;
  readonly description: string;
}

const LEASE_POLL_MS = 250;
const WAITING_LINE_MS = 30_000;
const PROGRESS_LINE_MS = 2_000;

async function beginWhenUnused({ migrator, description }: Target, report: Report): Promise<void> {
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
async function migrateStored(migrator: Migrator, kind: RecordKind, record: StoredRecord): Promise<boolean> {
  let texts: Texts | null = record.texts;
  while (texts) {
    const migrated = migrateRecord(kind, texts);
    if (!migrated) return false;
    if (migrated === texts) break;
    texts = await migrator.replace(kind, { id: record.id, texts }, migrated);
  }
  return true;
}

async function migrateRecords(
  migrator: Migrator,
  report: Report,
): Promise<Record<RecordKind | "damaged", number>> {
  const counts = { room: 0, profile: 0, replay: 0, damaged: 0 };
  let reportedAt = performance.now();
  for (const kind of ["room", "profile", "replay"] as const) {
    for await (const page of migrator.pages(kind)) {
      const outcomes = await Promise.all(page.map((record) => migrateStored(migrator, kind, record)));
      for (const sound of outcomes) counts[sound ? kind : "damaged"]++;
      if (performance.now() - reportedAt < PROGRESS_LINE_MS) continue;
      reportedAt = performance.now();
      report(t("operator.store.migration.progress", counts));
    }
  }
  return counts;
}

async function oldestFormat({ migrator, description }: Target): Promise<number> {
  const { oldest, newest } = await migrator.formats();
  if (newest > FORMAT_VERSION) throw newerFormatError(description, newest);
  return oldest;
}

/** Brings a store to the current format, once no older release is using it. It is safe to interrupt. */
export async function migrateStore(target: Target, report: Report): Promise<void> {
  const { migrator, description: store } = target;
  try {
    await beginWhenUnused(target, report);
    const from = await oldestFormat(target);
    if (from >= FORMAT_VERSION) return;
    report(t("operator.store.migration.started", { store, from, to: FORMAT_VERSION }));
    const { damaged, ...counts } = await migrateRecords(migrator, report);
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
