// A player is one person in every room and on every device, so a rename or an erasure has to reach them all.

import { accept, emptyProfile, findById, isLevel, type Decision } from "@numberhall/rules";
import type { Monitor } from "../operations/monitor.ts";
import type { Draft } from "../rooms/domain/draft.ts";
import { eraseMember, followName } from "../rooms/domain/identity.ts";
import { NO_SUCH_ROOM } from "../rooms/domain/members.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import { isErased, withName, withRoom, type Profiles, type StoredProfile } from "./profiles.ts";

/** A rename is cheap to ask for, so it opens only the rooms in which the player is likely to have a seat. */
const ROOMS_RENAMED = 8;

/** The player's part in each of these groups. */
export interface InGroups {
  rename(playerId: string, groupIds: string[], name: string): Promise<void>;
  erase(playerId: string, groupIds: string[]): Promise<void>;
}

export class Players {
  readonly #groups: InGroups;
  readonly #profiles: Profiles;
  readonly #rooms: Rooms;
  readonly #monitor: Monitor;
  /** By player, the work that no request waits for. */
  readonly #pending = new Map<string, Promise<void>>();

  constructor(profiles: Profiles, rooms: Rooms, monitor: Monitor, groups: InGroups) {
    this.#groups = groups;
    this.#profiles = profiles;
    this.#rooms = rooms;
    this.#monitor = monitor;
  }

  /** The profile, once what the player has just done on this server is in it. */
  async get(id: string): Promise<StoredProfile> {
    await this.#pending.get(id);
    return this.#profiles.get(id);
  }

  /**
   * Notes that a room holds this player's name, and brings it any rename or erasure that missed it. If that fails,
   * their first result there notes it instead.
   */
  arrived({ code, members }: RoomState, id: string, onNewPlayer: () => void): void {
    const member = findById(members, id);
    if (!member) return;
    const { joinedAt, namedAt, name } = member;
    this.#later(id, async () => {
      let isNew = false;
      const { erasedAt = -Infinity, chosen } = await this.#profiles.update(id, (profile) => {
        isNew = !profile.rooms && profile.rounds === 0;
        return isErased(profile, joinedAt) ? profile : withRoom(profile, code);
      });
      if (isNew) onNewPlayer();
      if (erasedAt >= joinedAt) await this.#inRooms([code], (draft) => eraseMember(draft, id, erasedAt));
      else if (chosen && chosen.at > Math.max(namedAt, joinedAt) && chosen.name !== name)
        await this.#inRooms([code], (draft) => followName(draft, id, chosen.name, chosen.at));
    });
  }

  /** A name that a player gives themselves in a room is their name everywhere. */
  renamedIn({ members, options }: RoomState, id: string): void {
    const member = findById(members, id);
    if (!member?.namedAt) return;
    const { name, namedAt, joinedAt } = member;
    this.#later(id, async () => {
      const profile = await this.#profiles.update(id, (before) =>
        isErased(before, joinedAt) || (before.chosen?.at ?? 0) >= namedAt
          ? before
          : withName(before, name, namedAt, options.listed),
      );
      await this.#spreadName(profile);
    });
  }

  async rename(id: string, name: string, requestId?: string): Promise<Decision<StoredProfile>> {
    await this.#pending.get(id);
    const profile = await this.#profiles.update(
      id,
      (before) => withName(before, name, Date.now(), true),
      requestId,
    );
    const spread = await this.#spreadName(profile);
    return spread.ok ? accept(profile) : spread;
  }

  /**
   * Only the time of the erasure stays, so that earlier replays and results that are still on their way are not
   * shown as theirs. The lists of their rooms and groups go last, so that a repeat can finish what a failure left.
   */
  async erase(id: string, requestId?: string): Promise<Decision<{ erasedAt: number }>> {
    await this.#pending.get(id);
    const {
      erasedAt = 0,
      rooms = [],
      groups = [],
    } = await this.#profiles.update(
      id,
      (before) => ({
        ...emptyProfile(id),
        erasedAt: Date.now(),
        rooms: before.rooms,
        groups: before.groups,
        hiddenAt: before.hiddenAt,
      }),
      requestId,
    );
    const erased = await this.#inRooms(rooms, (draft) => eraseMember(draft, id, erasedAt));
    await this.#groups.erase(
      id,
      groups.flatMap((link) => (link.at <= erasedAt ? [link.id] : [])),
    );
    if (erased.ok && rooms.length > 0)
      await this.#profiles.update(id, (profile) =>
        profile.returned || profile.erasedAt === undefined ? profile : { ...profile, rooms: undefined },
      );
    return erased.ok ? accept({ erasedAt }) : erased;
  }

  /** Finds anyone whose erasure did not reach this room, and resolves with the room without them. */
  async catchUpWithErasures(room: RoomState, pause: () => Promise<void>): Promise<Decision<RoomState>> {
    const named = room.members.filter(({ kind, erased }) => !erased && !isLevel(kind));
    const profiles = await this.#profiles.read(
      named.map(({ id }) => id),
      pause,
    );
    const missed = profiles.filter((profile, index) => isErased(profile, named[index]?.joinedAt ?? Infinity));
    if (missed.length === 0) return accept(room);
    return this.#rooms.decide(room.code, {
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

  async #spreadName({ id, chosen, rooms = [], groups = [] }: StoredProfile): Promise<Decision<undefined>> {
    if (chosen)
      await this.#groups.rename(
        id,
        groups.map((link) => link.id),
        chosen.name,
      );
    return this.#inRooms(rooms.slice(-ROOMS_RENAMED), (draft) => {
      if (chosen) followName(draft, id, chosen.name, chosen.at);
    });
  }

  /** Fails only if it is worth trying again. A damaged room shows nobody anything. */
  async #inRooms(codes: readonly string[], change: (draft: Draft) => void): Promise<Decision<undefined>> {
    const decide = (draft: Draft): Decision<undefined> => accept(void change(draft));
    let failure: Decision<undefined> | undefined;
    // One room at a time, because each may have to be loaded and written whole.
    for (const code of codes) {
      const decision = await this.#rooms.decide(code, { decide });
      if (!decision.ok && decision.error.code === "unavailable") failure = decision;
    }
    return failure ?? accept(undefined);
  }

  #later(id: string, work: () => Promise<void>): void {
    const done = (this.#pending.get(id) ?? Promise.resolve())
      .then(work)
      .catch((error: unknown) => this.#monitor.failed(error))
      .finally(() => this.#pending.get(id) === done && this.#pending.delete(id));
    this.#pending.set(id, done);
  }
}
