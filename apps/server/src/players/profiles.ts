import { t } from "@numberhall/messages";
import type { History } from "@numberhall/protocol";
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
  /** The latest renames and erasures, so that a repeat of one has no effect. */
  readonly requestIds?: readonly string[];
}

const TRIES = 20;
const REQUEST_IDS_KEPT = 8;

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

  /** `change` returns every profile that it is given. It may run again, if another server changed one of these profiles first. */
  async change(
    ids: readonly string[],
    change: (before: StoredProfile[]) => StoredProfile[],
    once?: BoardChange["once"],
  ): Promise<void> {
    for (let tries = 0; tries < TRIES; tries++) {
      const texts = await this.#store.profiles(ids);
      const before = ids.map((id, index) => parseProfile(id, texts[index]));
      const after = change(before);
      if (after.every((profile, index) => profile === before[index])) return;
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
      if (outcome !== "conflict") return;
    }
    throw new StoreError(t("operator.server.profileContended"));
  }

  /** Someone who has finished no round has no record, and renaming does not make one. */
  rename(id: string, name: string, requestId?: string): Promise<void> {
    return this.#request(id, requestId, (profile) =>
      profile.name === null ? profile : { ...profile, name, namedAt: Date.now() },
    );
  }

  /** Only the time of the erasure stays, so that earlier replays and results that are still on their way are not shown as theirs. */
  erase(id: string, requestId?: string): Promise<void> {
    return this.#request(id, requestId, () => ({ ...emptyProfile(id), erasedAt: Date.now() }));
  }

  #request(
    id: string,
    requestId: string | undefined,
    change: (profile: StoredProfile) => StoredProfile,
  ): Promise<void> {
    return this.change([id], (profiles) =>
      profiles.map((profile) => {
        const { requestIds = [] } = profile;
        if (requestId === undefined) return change(profile);
        const changed = requestIds.includes(requestId) ? profile : change(profile);
        return changed === profile
          ? profile
          : { ...changed, requestIds: [...requestIds.slice(1 - REQUEST_IDS_KEPT), requestId] };
      }),
    );
  }
}
