import { t } from "@numberhall/messages";
import type { Fields, History } from "@numberhall/protocol";
import { emptyProfile, gameHistories, rankingsOf, type Profile, type Random } from "@numberhall/rules";
import { z } from "zod";
import { readRecord, recordText } from "../store/records.ts";
import { memberOf } from "../store/entries.ts";
import { newStamp } from "../store/stamp.ts";
import {
  stampOf,
  StoreError,
  type BoardChange,
  type Boards,
  type Entry,
  type NewEntry,
} from "../store/store.ts";

export interface StoredProfile extends Profile {
  /** When the name was chosen, so that an older choice in some room cannot undo it. */
  readonly namedAt?: number;
  /** Their latest rename. It is private, unlike `name`, which only a room that is on the boards can give them. */
  readonly chosen?: { readonly name: string; readonly at: number };
  /** The codes of the latest rooms that hold their name, newest last, so that a rename or an erasure finds them. */
  readonly rooms?: readonly string[];
  /** They have been in a room again since `erasedAt`. */
  readonly returned?: boolean;
  /** The latest renames and erasures, so that a repeat of one has no effect. */
  readonly requestIds?: readonly string[];
}

const TRIES = 20;
const REQUEST_IDS_KEPT = 8;
const ROOMS_KEPT = 50;

const count = z.number().default(0);
/** Fields that it does not know are kept as they are, and so are the records of games that it does not know. */
const storedProfile = z.looseObject({
  name: z.string().nullable().default(null),
  rounds: count,
  wins: count,
  streak: count,
  bestStreak: count,
  recent: z.custom<Profile["recent"]>(Array.isArray).default([]),
  records: z.record(z.string(), z.looseObject({})).default({}),
});

export function parseProfile(id: string, text: string | null | undefined): StoredProfile {
  return text ? { ...storedProfile.parse(readRecord("profile", text)), id } : emptyProfile(id);
}

/** A profile's places in the ranked lists. */
export function entriesOf(profile: Profile): NewEntry[] {
  return rankingsOf(profile).map((ranking) => ({ ...ranking, playerId: profile.id }));
}

function without<T extends Entry>(entries: T[], others: Entry[]): T[] {
  const keyOf = (entry: Entry): string => `${entry.list} ${entry.score} ${memberOf(entry)}`;
  const keys = new Set(others.map(keyOf));
  return entries.filter((entry) => !keys.has(keyOf(entry)));
}

/** Whether an erasure covers what the player began at this time. */
export function isErased(profile: Profile, since: number): boolean {
  return (profile.erasedAt ?? -Infinity) >= since;
}

export function withRoom(profile: StoredProfile, code: string): StoredProfile {
  const { rooms = [], erasedAt, returned } = profile;
  if (rooms.at(-1) === code && (erasedAt === undefined || returned)) return profile;
  return {
    ...profile,
    rooms: [...rooms.filter((other) => other !== code), code].slice(-ROOMS_KEPT),
    returned: erasedAt === undefined ? undefined : true,
  };
}

/** A name that was chosen in a room that is off the boards stays off them. */
export function withName(profile: StoredProfile, name: string, at: number, listed: boolean): StoredProfile {
  const onBoards = listed && profile.name !== null && at >= (profile.namedAt ?? 0);
  return { ...profile, chosen: { name, at }, ...(onBoards && { name, namedAt: at }) };
}

/** What a device needs to know before it plays as this player. A name that they did not choose is left out. */
export function identityOf(profile: StoredProfile): Fields<"player:get"> {
  const { chosen, name, namedAt = 0, erasedAt, returned, rounds } = profile;
  const own = chosen && chosen.at >= namedAt ? chosen.name : namedAt > 0 ? name : null;
  return { name: own, erased: erasedAt !== undefined && !returned && rounds === 0 && own === null };
}

export function historyOf(profile: Profile, forOwner: boolean): History {
  const { id: playerId, name, rounds, wins, streak, bestStreak, recent } = profile;
  return {
    playerId,
    name,
    rounds,
    wins,
    streak,
    bestStreak,
    ...gameHistories(profile),
    recent: forOwner ? recent : [],
  };
}

/** Players' records, and the one way to change them: whole, together with the lists that index them. */
export class Profiles {
  readonly #store: Boards;
  readonly #random: Random;

  constructor(store: Boards, random: Random) {
    this.#store = store;
    this.#random = random;
  }

  async read(ids: readonly string[]): Promise<StoredProfile[]> {
    const texts = await this.#store.profiles(ids);
    return ids.map((id, index) => parseProfile(id, texts[index]));
  }

  async get(id: string): Promise<StoredProfile> {
    return parseProfile(id, (await this.#store.profiles([id]))[0]);
  }

  /**
   * `change` returns every profile that it is given. It may run again, if another server changed one of these
   * profiles first. Resolves with whether its last outcome was stored.
   */
  async change(
    ids: readonly string[],
    change: (before: StoredProfile[]) => StoredProfile[],
    once?: BoardChange["once"],
  ): Promise<boolean> {
    for (let tries = 0; tries < TRIES; tries++) {
      const texts = await this.#store.profiles(ids);
      const before = ids.map((id, index) => parseProfile(id, texts[index]));
      const after = change(before);
      if (after.every((profile, index) => profile === before[index])) return false;
      const [old, fresh] = [before.flatMap(entriesOf), after.flatMap(entriesOf)];
      const current = ({ expiresAt = Infinity }: NewEntry): boolean => expiresAt > Date.now();
      const outcome = await this.#store.commit({
        once,
        profiles: after.map((profile, index) => ({
          id: profile.id,
          after: stampOf(texts[index] ?? "") || null,
          text: newStamp(this.#random) + recordText(profile),
          name: profile.name,
        })),
        remove: without(old, fresh),
        add: without(fresh, old).filter(current),
      });
      if (outcome !== "conflict") return outcome === "done";
    }
    throw new StoreError(t("operator.server.profileContended"));
  }

  /** Changes one profile, and resolves with it as it then is. A repeat of a `requestId` changes nothing. */
  async update(
    id: string,
    change: (profile: StoredProfile) => StoredProfile,
    requestId?: string,
  ): Promise<StoredProfile> {
    let latest: StoredProfile = emptyProfile(id);
    await this.change([id], ([profile = latest]) => {
      const { requestIds = [] } = profile;
      if (requestId === undefined) latest = change(profile);
      else if (requestIds.includes(requestId)) latest = profile;
      else
        latest = { ...change(profile), requestIds: [...requestIds.slice(1 - REQUEST_IDS_KEPT), requestId] };
      return [latest];
    });
    return latest;
  }
}
