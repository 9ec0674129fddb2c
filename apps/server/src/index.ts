// All that the terminal uses of the server.

import type { Config } from "./config.ts";

export { flagOf, readConfig, SETTINGS, StartupError, withoutPasswords, type Config } from "./config.ts";
export { closeRoomByCode, liveRooms, overview, ruleOnPlayer } from "./moderation/moderation.ts";
export { openLocalServer, withServices } from "./startup/local.ts";
export { identify, isToken } from "./players/credentials.ts";
export { foldName } from "./players/names.ts";
export { parseProfile, type StoredProfile } from "./players/profiles.ts";
export type { Services } from "./services.ts";
export type { Archive } from "./store/archive.ts";
export { capture } from "./maintenance/backup/capture.ts";
export { BackupError, type Progress } from "./maintenance/backup/format.ts";
export { restoreBackup, verifyBackup } from "./maintenance/backup/restore.ts";
export { writeBackup } from "./maintenance/backup/writing.ts";
export { openExistingStore } from "./maintenance/open.ts";
export { StoreError } from "./operations/refusals.ts";

/** Runs the server until a signal ends it. Express and Socket.IO load only now, so other commands start quickly. */
export async function serve(config: Config): Promise<void> {
  await (await import("./startup/serve.ts")).serve(config);
}
