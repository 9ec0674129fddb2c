import type { Fields, History } from "@numberhall/protocol";
import {
  DAY_MS,
  emptyProfile,
  gameHistories,
  rankingsOf,
  streakOn,
  type Calendar,
  type Profile,
  type Random,
} from "@numberhall/rules";
import { z } from "zod";
import { readRecord, recordText, untilStored, withReceipt } from "../store/records.ts";
import {
  memberOf,
  newStamp,
  stampOf,
  type BoardChange,
  type Boards,
  type Entry,
  type NewEntry,
} from "../store/store.ts";
import { notesOfMoves } from "./moved.ts";
import { nameFor, type WordLists } from "./names.ts";

const count = z.number().default(0);
const time = z.number().optional();

const groupLink = z.object({
  id: z.string(),
  at: z.number(),
  pupil: z.boolean().optional(),
  /** How many rounds they had played when they came. */
  rounds: z.number().optional(),
  /** The classes that they were moved here from, whose last results follow them. */
  from: z.array(z.string()).optional(),
});

const storedProfile = z.object({
  name: z.string().nullable().default(null),
  erasedAt: time,
  rounds: count,
  wins: count,
  streak: count,
  bestStreak: count,
  recent: z.custom<Profile["recent"]>(Array.isArray).default([]),
  records: z.record(z.string(), z.looseObject({})).default({}),
  bests: z.record(z.string(), z.number()).optional(),
  /** When the name was chosen, so that an older choice in some room cannot undo it. */
  namedAt: time,
  /** Their latest rename. It is private, unlike `name`, which only a room that is on the boards can give them. */
  chosen: z.object({ name: z.string(), at: z.number() }).optional(),
  /** Set for a pupil whom a class made: their card's record, and the hash of the one token that works. */
  card: z.object({ id: z.string(), tokenHash: z.string() }).optional(),
  /** The codes of the latest rooms that hold their name, newest last, so that a rename or an erasure finds them. */
  rooms: z.array(z.string()).optional(),
  /** Their rooms for challenges, each until it is sure to have gone, so that a new card finds the same one. */
  tries: z
    .array(z.object({ key: z.string(), code: z.string(), until: z.number(), groupId: z.string().optional() }))
    .optional(),
  /** The groups that they are in. Only a group itself can say for sure, since this is written first and cleared last. */
  groups: z.array(groupLink).optional(),
  /** They have been in a room again since `erasedAt`. */
  returned: z.boolean().optional(),
  /** When the operator took them off everything public. An erasure does not undo it. */
  hiddenAt: time,
  /** Set for someone who has never had a result, whose profile is deleted then. */
  keptUntil: time,
  /** The latest requests that changed it, so that a repeat of one has no effect. */
  requestIds: z.array(z.string()).optional(),
});

export type GroupLink = z.infer<typeof groupLink>;
export type StoredProfile = Profile & Readonly<Omit<z.infer<typeof storedProfile>, keyof Profile>>;

const ROOMS_KEPT = 50;
/** Far longer than a room lasts, since the profile is how an erasure finds it. */
const UNPLAYED_KEPT_DAYS = 7;
const READ_AT_ONCE = 100;

/** Lists that are no boards. They let a server find these profiles without reading all. */
const HIDDEN = "hidden";
const UNPLAYED = "unplayed";

/** Fields that it does not know are kept as they are, and so are the records of games that it does not know. */
const profileSchema = storedProfile.loose();

export function parseProfile(id: string, text: string | null | undefined): StoredProfile {
  return text ? { ...profileSchema.parse(readRecord("profile", text)), id } : emptyProfile(id);
}

export function isPupil({ card, groups = [] }: StoredProfile): boolean {
  return card !== undefined || groups.some(({ pupil }) => pupil);
}

/** A profile's places in the ranked lists. */
export function entriesOf(profile: StoredProfile): NewEntry[] {
  const { id: playerId, hiddenAt, keptUntil } = profile;
  if (hiddenAt !== undefined) return [{ list: HIDDEN, score: -hiddenAt, detail: "", playerId }];
  if (keptUntil !== undefined) return [{ list: UNPLAYED, score: keptUntil, detail: "", playerId }];
  if (isPupil(profile)) return [];
  return rankingsOf(profile).map((ranking) => ({ ...ranking, playerId }));
}

export function publicName(profile: StoredProfile, words: WordLists): string | null {
  const player = {
    playerId: profile.id,
    isPupil: isPupil(profile),
    isHidden: profile.hiddenAt !== undefined,
  };
  return profile.name === null ? null : nameFor("public", player, profile.name, words);
}

/** Tokens cost nothing to make, so a profile lasts only once it has had something worth keeping. */
function withLifetime(profile: StoredProfile, wasLasting: boolean): StoredProfile {
  const { rounds, name, records, hiddenAt, groups } = profile;
  const hasPlayed = rounds > 0 || name !== null || Object.keys(records).length > 0;
  const lasts = wasLasting || hasPlayed || hiddenAt !== undefined || groups !== undefined;
  const today = Math.floor(Date.now() / DAY_MS);
  return { ...profile, keptUntil: lasts ? undefined : (today + 1 + UNPLAYED_KEPT_DAYS) * DAY_MS };
}

function isOnBoard({ list }: Entry): boolean {
  return list !== HIDDEN && list !== UNPLAYED;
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

export function historyOf(profile: Profile, forOwner: boolean, calendar: Calendar): History {
  const { id: playerId, name, rounds, wins, streak, bestStreak, recent } = profile;
  return {
    playerId,
    name,
    rounds,
    wins,
    streak,
    bestStreak,
    ...gameHistories(profile),
    dailyStreak: profile.daily && streakOn(profile.daily, calendar.dayAt(Date.now()), calendar.excusedDays),
    recent: forOwner ? recent : [],
    bests: forOwner ? profile.bests : undefined,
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

  /** A whole room's profiles take a while to read, so `pause` is awaited between parts of them. */
  async read(ids: readonly string[], pause?: () => Promise<void>): Promise<StoredProfile[]> {
    const profiles: StoredProfile[] = [];
    while (profiles.length < ids.length) {
      if (profiles.length > 0) await pause?.();
      const part = ids.slice(profiles.length, profiles.length + READ_AT_ONCE);
      const texts = await this.#store.profiles(part);
      profiles.push(...part.map((id, index) => parseProfile(id, texts[index])));
    }
    return profiles;
  }

  /** The latest players whom the operator has hidden. */
  async hidden(limit: number): Promise<{ playerId: string; name: string }[]> {
    const { entries } = await this.#store.slice({ lists: [HIDDEN], offset: 0, limit });
    return entries.map(({ playerId, name }) => ({ playerId, name }));
  }

  /** Deletes some of the profiles whose time is up, and resolves with whether there may be more. */
  async deleteExpired(): Promise<boolean> {
    const { entries } = await this.#store.slice({ lists: [UNPLAYED], offset: 0, limit: READ_AT_ONCE });
    const due = entries.filter(({ score }) => score <= Date.now());
    if (due.length === 0) return false;
    const texts = await this.#store.profiles(due.map(({ playerId }) => playerId));
    const profiles = due.flatMap(({ playerId: id, score }, index) => {
      const text = texts[index];
      // The player may have come back since the list was read.
      return text && parseProfile(id, text).keptUntil === score
        ? [{ id, after: stampOf(text), text: "", name: null }]
        : [];
    });
    return profiles.length > 0 && (await this.#store.commit({ profiles, remove: due, add: [] })) === "done";
  }

  async get(id: string): Promise<StoredProfile> {
    return parseProfile(id, (await this.#store.profiles([id]))[0]);
  }

  /**
   * `change` returns every profile that it is given. It may run again, if another server changed one of these
   * profiles first. Resolves with whether its last outcome was stored.
   */
  change(
    ids: readonly string[],
    change: (before: StoredProfile[]) => StoredProfile[],
    once?: BoardChange["once"],
  ): Promise<boolean> {
    return untilStored(async () => {
      const texts = await this.#store.profiles(ids);
      const before = ids.map((id, index) => parseProfile(id, texts[index]));
      const changed = change(before);
      if (changed.every((profile, index) => profile === before[index])) return false;
      const after = changed.map((profile, index) =>
        withLifetime(profile, Boolean(texts[index]) && before[index]?.keptUntil === undefined),
      );
      const [old, fresh] = [before.flatMap(entriesOf), after.flatMap(entriesOf)];
      const current = ({ expiresAt = Infinity }: NewEntry): boolean => expiresAt > Date.now();
      const [remove, add] = [without(old, fresh), without(fresh, old).filter(current)];
      const moves = notesOfMoves(remove.filter(isOnBoard), add.filter(isOnBoard));
      const outcome = await this.#store.commit({
        once,
        profiles: after.map((profile, index) => ({
          id: profile.id,
          after: stampOf(texts[index] ?? "") || null,
          text: newStamp(this.#random) + recordText(profile),
          name: profile.name,
        })),
        remove,
        add: [...add, ...moves],
      });
      return outcome === "conflict" ? outcome : outcome === "done";
    });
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
      else latest = { ...change(profile), requestIds: withReceipt(requestIds, requestId) };
      return [latest];
    });
    return latest;
  }
}
