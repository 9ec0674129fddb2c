// The codes that lead to a group or to a pupil. Each is derived from its maker's token, so a repeated request gets
// the same one although the store keeps no card and no owner's key.

import {
  createHash,
  createHmac,
  scrypt,
  timingSafeEqual,
  type BinaryLike,
  type ScryptOptions,
} from "node:crypto";
import { promisify } from "node:util";
import { accept, CODE_LETTERS, DAY_MS, refuse, type Random, type Refusal } from "@numberhall/rules";
import { z } from "zod";
import { cardToken } from "../players/credentials.ts";
import { longCodeFrom } from "../rooms/domain/codes.ts";
import { Documents, part } from "../store/records.ts";
import type { RecordStore } from "../store/store.ts";
import type { Group } from "./group.ts";

/** A card's code is short, so it is made slow to test against a copy of the store. */
const CARD_HASHING = { N: 2 ** 12 };
/** A crash can leave a code that leads nowhere, so each is checked this often. */
const CHECKED_EVERY_MS = 30 * DAY_MS;

const slowHash = promisify<BinaryLike, BinaryLike, number, ScryptOptions, Buffer>(scrypt);

/** Gives 32 secret bytes for each purpose. */
export type Secrets = (purpose: string) => Buffer;

export function secretsOf(token: string, requestId: string, groupId = ""): Secrets {
  return (purpose) =>
    createHmac("sha256", token)
      .update(JSON.stringify([requestId, groupId, purpose]))
      .digest();
}

export function inviteCodeFrom(secrets: Secrets): string {
  return longCodeFrom((attempt) => secrets(`invite ${attempt}`), CODE_LETTERS.group);
}

export function ownerKeyFrom(secrets: Secrets): string {
  return keyFrom(secrets, "owner");
}

export function keyFrom(secrets: Secrets, link: "owner" | "cover"): string {
  return secrets(link).toString("base64url", 0, 18);
}

export function hashOfKey(key: string): string {
  return createHash("sha256").update(key).digest("base64url");
}

export function isKeyOf(hash: string, key: string): boolean {
  return timingSafeEqual(Buffer.from(hashOfKey(key.trim())), Buffer.from(hash));
}

export function isOwnerKey({ ownerKeyHash, deleted }: Group, key: string): boolean {
  return !deleted && isKeyOf(ownerKeyHash, key);
}

export function unknownCode(kind: "group" | "card"): Refusal {
  return refuse("not_found", "error.group.unknownCode", { kind });
}

export function inviteId(code: string): string {
  return `invite:${code}`;
}

export interface ScannedCard {
  readonly code: string;
  /** The id of its record. */
  readonly id: string;
  /** The token needs the stored salt too, so it cannot be guessed past the limit on codes. */
  tokenFor(playerId: string, salt: string): string;
}

export async function readCard(code: string): Promise<ScannedCard> {
  const bytes = await slowHash(code, "numberhall card", 48, CARD_HASHING);
  return {
    code,
    id: `card:${bytes.toString("hex", 0, 16)}`,
    tokenFor: (playerId, salt) =>
      cardToken(playerId, createHmac("sha256", bytes.subarray(16)).update(salt).digest("base64url")),
  };
}

/** An unknown code leads to empty ids. */
const target = z.object({
  groupId: z.string().default(""),
  playerId: z.string().default(""),
  salt: z.string().default(""),
});

/** Small records that lead from a code to its group or its pupil. One counts only while that group or pupil names it. */
export class Codes extends Documents<z.infer<typeof target>> {
  constructor(store: RecordStore, random: Random) {
    super(store, random, part("pointer", target.prefault({})), () => Date.now() + CHECKED_EVERY_MS);
  }

  /** It also puts off the next check. */
  async write(id: string, to: z.input<typeof target>): Promise<void> {
    await this.change(id, () => accept(target.parse(to)));
  }
}
