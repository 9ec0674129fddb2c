// A player is one person in every room and on every device, so a rename or an erasure has to reach them all.

import { accept, DONE, emptyProfile, findById, isLevel, type Decision } from "@numberhall/rules";
import { repeat } from "../operations/turns.ts";
import type { BaseContext } from "../players/context.ts";
import type { Account } from "../players/credentials.ts";
import { isErased, withName, withRoom, type StoredProfile } from "../players/profiles.ts";
import { eraseMember, followName } from "../rooms/domain/identity.ts";
import { isSeated, NO_SUCH_ROOM } from "../rooms/domain/members.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import type { Push } from "../rooms/runtime/watcher.ts";

/** A rename is cheap to ask for, so it opens only the rooms in which the player is likely to have a seat. */
const ROOMS_RENAMED = 8;

const NUDGE_PREFIX = "player:";
/** A nudge can be lost, so a connection that a card signed in is checked this often. */
const CARD_CHECK_MS = 10_000;

/** A player's part in their groups. */
export interface Memberships {
  followName(profile: StoredProfile, name: string): Promise<void>;
  /** `profile` has been erased already, but for the lists of what holds their name. */
  erase(profile: StoredProfile): Promise<Decision<unknown>>;
}

/** One of a player's connections to this server. */
export interface SignedIn {
  readonly account: Account;
  /** It checks its token again. With `tell`, its page is told to ask what has changed. */
  recheck(tell: boolean): Promise<void>;
  push(push: Push): void;
}

interface Context extends BaseContext {
  readonly rooms: Rooms;
  readonly groups: Memberships;
}

export class Accounts {
  readonly connections = new Set<SignedIn>();
  readonly stop: () => void;
  readonly #context: Context;
  /** By player, the work that no request waits for. */
  readonly #pending = new Map<string, Promise<void>>();

  constructor(context: Context) {
    this.#context = context;
    this.stop = repeat(CARD_CHECK_MS, async () => {
      for (const connection of this.connections) {
        if (!connection.account.hasCard || !context.rooms.lease.ready) continue;
        await connection.recheck(false);
        await context.turns.next();
      }
    });
  }

  /** Tells the player's connections, on every server, that their name, their card or their groups have changed. */
  announce(id: string): void {
    this.takeNudge(NUDGE_PREFIX + id);
    const { rooms, store } = this.#context;
    for (const server of rooms.lease.others) store.rooms.nudge(server, [NUDGE_PREFIX + id]);
  }

  /** Tells every connection to this server, a few at a time, since each open page then asks what has changed. */
  async announceDay(day: number): Promise<void> {
    for (const connection of [...this.connections]) {
      connection.push({ name: "day:changed", payload: { day } });
      await this.#context.turns.next();
    }
  }

  takeNudge(subject: string): boolean {
    if (!subject.startsWith(NUDGE_PREFIX)) return false;
    const id = subject.slice(NUDGE_PREFIX.length);
    for (const connection of this.connections)
      if (connection.account.playerId === id) void connection.recheck(true);
    return true;
  }

  /** The profile, once what the player has just done on this server is in it. */
  async get(id: string): Promise<StoredProfile> {
    await this.#pending.get(id);
    return this.#context.profiles.get(id);
  }

  /**
   * Notes that a room holds this player's name, and brings it any rename or erasure that missed it. If that fails,
   * their first result there notes it instead.
   */
  arrived({ code, members }: RoomState, id: string, onNewPlayer: () => void): void {
    const member = findById(members, id);
    if (!isSeated(member)) return;
    const { joinedAt, namedAt, name } = member;
    this.#later(id, async () => {
      let isNew = false;
      const { erasedAt = -Infinity, chosen } = await this.#context.profiles.update(id, (profile) => {
        isNew = !profile.rooms && profile.rounds === 0;
        return isErased(profile, joinedAt) ? profile : withRoom(profile, code);
      });
      if (isNew) onNewPlayer();
      if (erasedAt >= joinedAt)
        await this.#context.rooms.changeEach([code], (draft) => eraseMember(draft, id, erasedAt));
      else if (chosen && chosen.at > Math.max(namedAt, joinedAt) && chosen.name !== name)
        await this.#context.rooms.changeEach([code], (draft) =>
          followName(draft, id, chosen.name, chosen.at),
        );
    });
  }

  /** A name that a player gives themselves in a room is their name everywhere. */
  renamedIn({ members, options }: RoomState, id: string): void {
    const member = findById(members, id);
    if (!member?.namedAt) return;
    const { name, namedAt, joinedAt } = member;
    this.#later(id, async () => {
      const profile = await this.#context.profiles.update(id, (before) =>
        isErased(before, joinedAt) || (before.chosen?.at ?? 0) >= namedAt
          ? before
          : withName(before, name, namedAt, options.listed),
      );
      await this.#spreadName(profile);
    });
  }

  async rename(id: string, name: string, requestId?: string): Promise<Decision<StoredProfile>> {
    await this.#pending.get(id);
    const profile = await this.#context.profiles.update(
      id,
      (before) => withName(before, name, Date.now(), true),
      requestId,
    );
    const spread = await this.#spreadName(profile);
    return spread.ok ? accept(profile) : spread;
  }

  /**
   * Only the time of the erasure stays, so that earlier replays and results that are still on their way are not
   * shown as theirs. Their card and the lists of their rooms and groups go last, so that a repeat can finish what a failure left.
   */
  async erase(id: string, requestId?: string): Promise<Decision<undefined>> {
    await this.#pending.get(id);
    const profile = await this.#context.profiles.update(
      id,
      ({ rooms, groups, tries, card, hiddenAt }) => ({
        ...emptyProfile(id),
        erasedAt: Date.now(),
        rooms,
        groups,
        tries,
        card,
        hiddenAt,
      }),
      requestId,
    );
    const { erasedAt = 0, rooms = [] } = profile;
    await this.#context.reports.forgetName(id, erasedAt);
    const inRooms = await this.#context.rooms.changeEach(rooms, (draft) => eraseMember(draft, id, erasedAt));
    const erased = inRooms.ok ? await this.#context.groups.erase(profile) : inRooms;
    if (!erased.ok) return erased;
    await this.#context.profiles.update(id, (latest) =>
      latest.returned && !latest.card
        ? latest
        : { ...latest, rooms: undefined, tries: undefined, card: undefined },
    );
    this.#context.store.scrub?.();
    this.announce(id);
    return DONE;
  }

  /** Finds anyone whose erasure did not reach this room, and resolves with the room without them. */
  async catchUpWithErasures(room: RoomState, pause: () => Promise<void>): Promise<Decision<RoomState>> {
    const named = room.members.filter(({ kind, erased }) => !erased && !isLevel(kind));
    const profiles = await this.#context.profiles.read(
      named.map(({ id }) => id),
      pause,
    );
    const missed = profiles.filter((profile, index) => isErased(profile, named[index]?.joinedAt ?? Infinity));
    if (missed.length === 0) return accept(room);
    return this.#context.rooms.decide(room.code, {
      decide(draft) {
        for (const { id, erasedAt = 0 } of missed) eraseMember(draft, id, erasedAt);
        return draft.state ? accept(draft.state) : NO_SUCH_ROOM;
      },
    });
  }

  /** Resolves once the work that no request waits for is done. */
  async settled(): Promise<void> {
    await Promise.all(this.#pending.values());
  }

  async #spreadName(profile: StoredProfile): Promise<Decision<undefined>> {
    const { id, chosen, rooms = [] } = profile;
    if (!chosen) return DONE;
    this.announce(id);
    await this.#context.groups.followName(profile, chosen.name);
    return this.#context.rooms.changeEach(rooms.slice(-ROOMS_RENAMED), (draft) =>
      followName(draft, id, chosen.name, chosen.at),
    );
  }

  #later(id: string, work: () => Promise<void>): void {
    const done = (this.#pending.get(id) ?? Promise.resolve())
      .then(work)
      .catch((error: unknown) => this.#context.monitor.failed(error))
      .finally(() => this.#pending.get(id) === done && this.#pending.delete(id));
    this.#pending.set(id, done);
  }
}
