import { t } from "@numberhall/messages";
import { LIMITS } from "@numberhall/protocol";
import type { Config } from "../../config.ts";
import { StoreError } from "../../operations/refusals.ts";
import { entriesOf, parseProfile } from "../../players/profiles.ts";
import type { ArchivedStore } from "../../store/archive.ts";
import { documentAsRecord } from "../../store/migrations/format-3.ts";
import { stampOf, type BoardChange, type Store } from "../../store/store.ts";
import { joinRecords, migrateStore } from "../migrate.ts";
import { isUnused, openAnyStore } from "../open.ts";
import { DAILY_SECRET_ID } from "../../boards/daily.ts";
import { ZONE_ID, zoneDocument } from "../time-zone.ts";
import { BackupError, noCounts, type BackupRecord, type Counts, type Progress } from "./format.ts";
import { readBackup } from "./reading.ts";

const AT_ONCE = 100;

function changeOf({ id, text }: { id: string; text: string }): BoardChange {
  const profile = parseProfile(id, text);
  return {
    profiles: [{ id, after: null, text, name: profile.name }],
    remove: [],
    add: entriesOf(profile).filter(({ expiresAt = Infinity }) => expiresAt > Date.now()),
  };
}

/** Reads the whole file, and changes nothing. */
export async function verifyBackup(
  file: string,
  progress?: Progress,
): Promise<{ checksum: string; counts: Counts }> {
  const verified = { checksum: "", counts: noCounts() };
  for await (const record of readBackup(file, (checksum) => (verified.checksum = checksum))) {
    try {
      if (record.kind === "profile") changeOf(record);
    } catch {
      throw new BackupError(t("operator.backup.damaged.player", { file, id: (record as { id: string }).id }));
    }
    verified.counts[record.kind]++;
    progress?.(verified.counts);
  }
  return verified;
}

async function checkEmpty({ archive, description }: ArchivedStore): Promise<void> {
  const walks = [
    archive.profiles(),
    archive.rooms(),
    archive.replays(),
    archive.markers(),
    archive.documents(),
    archive.recordIds(),
  ];
  // A server that was only started has left its time zone, its Daily's secret and nothing else.
  for (const walk of walks)
    for await (const found of walk)
      if (found !== ZONE_ID && found !== DAILY_SECRET_ID)
        throw new BackupError(t("operator.backup.restore.notEmpty", { store: description }));
}

/** Has no effect the second time, which is how an interrupted restore resumes. */
async function put({ rooms, boards, records }: Store, record: BackupRecord): Promise<unknown> {
  if (record.kind === "profile") return boards.commit(changeOf(record));
  if (record.kind === "document") {
    const { id, ...change } = documentAsRecord(record);
    return records.commit(id, change);
  }
  if (record.kind === "shelf") return records.commit(record.id, { ...record, parts: record.records });
  if (record.kind === "room") {
    let after: string | null = null;
    for (const entry of record.entries) {
      await rooms.append(record.code, { after, entry, replaces: after === null, dueAt: record.dueAt });
      after = stampOf(entry);
    }
    return;
  }
  const { id, expiresAt } = record;
  // A restored room may still try to record this result, however old the backup is, so the marker's life starts again.
  const until = Math.max(expiresAt, Date.now() + LIMITS.replayMs);
  if (record.kind === "marker")
    return boards.commit({ once: { id, until }, profiles: [], remove: [], add: [] });
  return expiresAt > Date.now() ? boards.putReplay(id, record.text, expiresAt) : undefined;
}

async function load(store: Store, file: string, checksum: string, progress?: Progress): Promise<void> {
  const counts = noCounts();
  let batch: BackupRecord[] = [];
  const flush = async (): Promise<void> => {
    await Promise.all(batch.map((record) => put(store, record)));
    for (const { kind } of batch) counts[kind]++;
    batch = [];
    progress?.(counts);
  };
  const same = (read: string): void => {
    if (read !== checksum) throw new BackupError(t("operator.backup.restore.changed", { file }));
  };
  for await (const record of readBackup(file, same)) if (batch.push(record) === AT_ONCE) await flush();
  await flush();
}

/** The store is not even opened until the whole file is known to be sound. */
export async function restoreBackup(
  file: string,
  config: Config,
  progress: { checking?: Progress; restoring?: Progress } = {},
): Promise<{ counts: Counts; description: string }> {
  const { checksum, counts } = await verifyBackup(file, progress.checking);
  const store = await openAnyStore(config, true);
  const { archive, description } = store;
  try {
    if ((await archive.restoring()) !== checksum) {
      await checkEmpty(store);
      if (!(await isUnused(store)))
        throw new BackupError(t("operator.backup.restore.inUse", { store: description }));
      await archive.setRestoring(checksum);
    }
    // An older release may have made this empty store, or begun this restore, and the records are written as current.
    await migrateStore(store, () => undefined);
    await zoneDocument(store).remove(ZONE_ID);
    await load(store, file, checksum, progress.restoring).catch((error: unknown) => {
      if (!(error instanceof StoreError)) throw error;
      throw new BackupError(t("operator.backup.restore.stopped", { cause: error.message }));
    });
    await joinRecords(store, config.timeZone);
    await archive.setRestoring(null);
    return { counts, description };
  } finally {
    await store.close();
  }
}
