import { t } from "@numberhall/messages";
import { NewerFormatError } from "../../operations/refusals.ts";
import { FORMAT_VERSION } from "../store.ts";
import type { TextKind, Texts } from "./texts.ts";

/** The formats that a store's records may have. They differ from the start of a migration until its end. */
export interface Formats {
  readonly oldest: number;
  readonly newest: number;
}

export interface StoredTexts {
  readonly id: string;
  readonly texts: Texts;
}

/** What a store provides so that it can be migrated. */
export interface Migrator {
  formats(): Promise<Formats>;
  /** How many leases hold, those of older releases included. */
  leases(): Promise<number>;
  /**
   * Marks the store as on its way to a format, after which no older release can open it or renew a lease.
   * While an older release holds a lease it changes nothing and returns false. A store that is marked with
   * this format or a newer one is left as it is.
   */
  begin(to: number): Promise<boolean>;
  /** Every record of a kind, a bounded page at a time. A record may appear more than once. */
  pages(kind: TextKind): AsyncIterable<readonly StoredTexts[]>;
  /**
   * Replaces a record in one atomic step, and keeps its due time or expiry. Returns null once it is replaced
   * or gone. If it has changed since it was read, nothing is written and its present texts are returned.
   */
  replace(kind: TextKind, record: StoredTexts, texts: Texts): Promise<Texts | null>;
  /** Marks the migration as complete, unless one to a newer format has begun, and drops what it has replaced. */
  finish(to: number): Promise<void>;
}

export function newerFormatError(store: string, format: number | string): NewerFormatError {
  return new NewerFormatError(t("operator.store.newerFormat", { store, format, known: FORMAT_VERSION }));
}
