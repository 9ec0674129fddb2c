// The codes that lead to a group. Each is derived from its maker's token, so a repeated request gets the same one
// although the store keeps no card and no owner's key.

import { createHash, createHmac, scrypt, type BinaryLike, type ScryptOptions } from "node:crypto";
import { promisify } from "node:util";
import { CODE_LETTERS, DAY_MS, type Random } from "@numberhall/rules";
import { identify, type Identity } from "../players/identity.ts";
import { longCodeFrom } from "../rooms/domain/codes.ts";
import { newStamp } from "../store/stamp.ts";
import type { Shelves } from "../store/store.ts";
import { readShelved, shelvedText } from "./records.ts";
import type { Group } from "./state.ts";

/** A card's code is short, so it is made slow to test against a copy of the store. */
const CARD_HASHING = { N: 2 ** 12 };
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
  return secrets("owner").toString("base64url", 0, 18);
}

export function hashOfKey(key: string): string {
  return createHash("sha256").update(key).digest("base64url");
}

export function invitePointer(code: string): string {
  return `invite:${code}`;
}

/** The pupil's token needs the stored salt too, so it cannot be guessed past the limit on codes. */
export async function readCard(
  code: string,
): Promise<{ pointer: string; identityWith: (salt: string) => Identity }> {
  const bytes = await slowHash(code, "numberhall card", 48, CARD_HASHING);
  return {
    pointer: `card:${bytes.toString("hex", 0, 16)}`,
    identityWith: (salt) =>
      identify(createHmac("sha256", bytes.subarray(16)).update(salt).digest("base64url")),
  };
}

export interface NewCard {
  readonly code: string;
  readonly pointer: string;
  readonly playerId: string;
}

interface Pointer {
  readonly groupId: string;
  readonly salt?: string;
}

/** Small shelves that lead from a code to its group. One counts only while that group names it. */
export class Pointers {
  readonly #store: Shelves;
  readonly #random: Random;

  constructor(store: Shelves, random: Random) {
    this.#store = store;
    this.#random = random;
  }

  async read(id: string): Promise<(Pointer & { revision: string }) | null> {
    const found = await this.#store.read(id, ["pointer"]);
    return found && { ...(readShelved(found.texts[0]) as Pointer), revision: found.revision };
  }

  async add(id: string, pointer: Pointer): Promise<void> {
    await this.#commit(id, null, { pointer: shelvedText(pointer) });
  }

  async addCard(groupId: string, secrets: Secrets, index: number): Promise<NewCard> {
    const code = longCodeFrom((attempt) => secrets(`card ${index} ${attempt}`), CODE_LETTERS.card);
    const salt = secrets(`salt ${index}`).toString("base64url", 0, 18);
    const { pointer, identityWith } = await readCard(code);
    await this.add(pointer, { groupId, salt });
    return { code, pointer, playerId: identityWith(salt).playerId };
  }

  async remove(id: string): Promise<void> {
    const pointer = await this.read(id);
    if (pointer) await this.#store.remove(id, pointer.revision);
  }

  /** Removes a pointer that its group no longer names. */
  async check(id: string, groupOf: (id: string) => Promise<Group | undefined>): Promise<void> {
    const pointer = await this.read(id);
    if (!pointer) return;
    const { code = "", members = [] } = (await groupOf(pointer.groupId)) ?? {};
    if (id === invitePointer(code) || members.some(({ card }) => card?.pointer === id))
      await this.#commit(id, pointer.revision, {});
    else await this.#store.remove(id, pointer.revision);
  }

  #commit(id: string, after: string | null, records: Record<string, string>): Promise<boolean> {
    const [revision, dueAt] = [newStamp(this.#random), Date.now() + CHECKED_EVERY_MS];
    return this.#store.commit(id, { after, revision, dueAt, records });
  }
}
