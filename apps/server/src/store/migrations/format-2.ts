import type { Migration } from "./migration.ts";

export const toFormat2: Migration = { to: 2 };
