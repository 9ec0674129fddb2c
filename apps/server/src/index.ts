// All that the terminal uses of the server.

import type { Config } from "./config.ts";

export { flagOf, readConfig, SETTINGS, StartupError, withoutPasswords, type Config } from "./config.ts";
export { closeRoomByCode, liveRooms, overview, ruleOnPlayer } from "./moderation/moderation.ts";
export { withServices } from "./operations/with-services.ts";
export { identify, isToken } from "./players/identity.ts";
export { foldName } from "./players/names.ts";
export { parseProfile, type StoredProfile } from "./players/profiles.ts";
export type { Services } from "./services.ts";
export { openLocalServer } from "./socket/local.ts";
export type { Archive } from "./store/archive.ts";
export { capture } from "./store/backup/capture.ts";
export { BackupError, type Progress } from "./store/backup/format.ts";
export { restoreBackup, verifyBackup } from "./store/backup/restore.ts";
export { writeBackup } from "./store/backup/writing.ts";
export { openExistingStore } from "./store/open.ts";
export { StoreError } from "./store/store.ts";

/** Runs the server until a signal ends it. Express and Socket.IO load only now, so other commands start quickly. */
export async function serve(config: Config): Promise<void> {
  await (await import("./operations/serve.ts")).serve(config);
}
