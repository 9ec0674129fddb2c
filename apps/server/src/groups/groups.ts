// What reaches a group without a request to it, and what must follow once someone has gone from it.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, DONE, type Decision } from "@numberhall/rules";
import { ZodError } from "zod";
import type { Accounts, Memberships } from "../accounts/accounts.ts";
import type { BaseContext } from "../players/context.ts";
import type { StoredProfile } from "../players/profiles.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import { Records } from "../store/records.ts";
import { putRankings } from "./boards.ts";
import { Codes, inviteId } from "./codes.ts";
import { openPastCover } from "./cover.ts";
import { EXTENT, tidyAt } from "./extent.ts";
import { forgetMembers, tidyHistory } from "./forgetting.ts";
import { upgradeGroup } from "./format-3/upgrade.ts";
import {
  asMember,
  GroupDraft,
  HEAD,
  isGroupId,
  NOT_MEMBER,
  type Departure,
  type GroupRecords,
  type Member,
} from "./group.ts";
import type { GroupRound } from "./history.ts";
import { isLibraryId, Libraries } from "./libraries.ts";
import { deleteGroup, depart, LINKING_MS, replaceLastOwner, setDevices, unlink } from "./members.ts";
import { addMovedRound, addRound } from "./progress.ts";
import { closeRooms, hasNews, noteRoom, removeFromRooms, showName } from "./rooms.ts";

/** A round is counted for this many of its players in one change, since each has a page to be written. */
const COUNTED_AT_ONCE = 40;

export interface GroupsContext extends BaseContext {
  /** Both of these need the groups too, and so are made later. */
  readonly rooms: () => Rooms;
  readonly accounts: () => Accounts;
}

export class Groups implements Memberships {
  readonly records: GroupRecords;
  readonly codes: Codes;
  readonly libraries: Libraries;
  readonly #context: GroupsContext;
  /** By code, the latest state of each room whose group has yet to hear of it. */
  readonly #unnoted = new Map<string, RoomState>();
  readonly #tidying = new Map<string, Promise<void>>();
  readonly #background = new Set<Promise<unknown>>();

  constructor(context: GroupsContext) {
    const { store, random, words, calendar, turns } = (this.#context = context);
    const open = (id: string): Promise<GroupDraft> =>
      new GroupDraft(store.records, isGroupId(id) ? id : "none", words.current, turns.next).open(HEAD);
    this.records = new Records(store.records, random, {
      // A failover can bring back a group from before a migration.
      open: (id) =>
        open(id).catch(async (error: unknown) => {
          if (!(error instanceof ZodError)) throw error;
          await upgradeGroup(store, id, random, calendar);
          return open(id);
        }),
      dueAt: (draft) => draft.dueAt,
    });
    this.codes = new Codes(store.records, random);
    this.libraries = new Libraries(store.records, random);
  }

  /** Renames a player in each of these groups in which `applies`, and in its rooms. */
  async rename(
    playerId: string,
    groupIds: readonly string[],
    name: string,
    applies: (member: Member) => boolean,
  ): Promise<Decision<unknown>> {
    for (const id of groupIds) {
      const renamed = await this.records.change(id, (draft) => {
        const member = draft.member(playerId);
        if (!member || !applies(member)) return accept(null);
        if (member.name !== name) draft.updateMember(member, { name });
        return accept({ draft, member: draft.member(playerId) ?? member });
      });
      const shown =
        renamed.ok &&
        renamed.value &&
        (await showName(this.#context.rooms(), renamed.value.draft, renamed.value.member));
      if (shown && !shown.ok) return shown;
    }
    return DONE;
  }

  /** A class knows its members by the names on its list. */
  async followName({ id: playerId, groups = [] }: StoredProfile, name: string): Promise<void> {
    for (const { id } of groups)
      await this.records.change(id, (draft) => {
        const member = draft.member(playerId);
        if (member && member.name !== name && !draft.policyFor(member).schoolRole)
          draft.updateMember(member, { name });
        return DONE;
      });
  }

  async erase({ id: playerId, groups = [], card, erasedAt = 0 }: StoredProfile): Promise<Decision<unknown>> {
    for (const { id } of groups.filter(({ at }) => at <= erasedAt)) {
      await this.records.change(id, async (draft) => {
        const member = draft.member(playerId);
        if (member?.playerId === playerId) await depart(draft, member, "left");
        else if (member)
          setDevices(draft, member, member.deviceIds?.filter((each) => each !== playerId) ?? []);
        if (member) replaceLastOwner(draft);
        return DONE;
      });
      const finished = await this.finishDepartures(id);
      if (!finished.ok) return finished;
      await unlink(this.#context.profiles, playerId, id, erasedAt);
    }
    await this.libraries.erase(playerId);
    if (card) await this.codes.remove(card.id);
    return DONE;
  }

  /** The profile is read after the group, so an older copy can never replace a newer one. */
  async publishRankings(playerId: string, groupIds: readonly string[]): Promise<void> {
    const publish = asMember(playerId, "view", async (draft, member) =>
      accept(await putRankings(draft, member, await this.#context.profiles.get(member.playerId))),
    );
    await Promise.all(groupIds.map((id) => this.records.change(id, publish)));
  }

  /** Resolves with whether the group is still there to keep it. Adding one twice is harmless. */
  async addRound(round: GroupRound): Promise<boolean> {
    const { profiles, calendar, turns } = this.#context;
    const { groupId } = round.origin;
    const add = (from: number): Promise<Decision<unknown>> =>
      this.#addTo(groupId, (draft) =>
        addRound(draft, round, calendar, round.players.slice(from, from + COUNTED_AT_ONCE)),
      );
    const added = await add(0);
    for (let from = COUNTED_AT_ONCE; from < round.players.length; from += COUNTED_AT_ONCE)
      await turns.next().then(() => add(from));
    // A pupil may have been moved since they played it, and may be moved again while it follows them.
    const followed = new Set<string>();
    for (let ids = round.players.map(({ playerId }) => playerId); ids.length > 0;) {
      const moves = (await profiles.read(ids))
        .flatMap(({ id: playerId, groups = [] }) => groups.map((link) => ({ ...link, playerId })))
        .filter(
          ({ id, playerId, at, from }) => from?.includes(groupId) && !followed.has(`${id} ${playerId} ${at}`),
        );
      for (const { id, playerId, at } of moves) {
        followed.add(`${id} ${playerId} ${at}`);
        await this.#addTo(id, (draft) => addMovedRound(draft, playerId, round, calendar));
      }
      ids = moves.map(({ playerId }) => playerId);
    }
    return added.ok;
  }

  roomChanged(room: RoomState, before: RoomState | null): void {
    const { group, code } = room;
    if (!group || room.challenge || !hasNews(room, before)) return;
    const isQueued = this.#unnoted.has(code);
    this.#unnoted.set(code, room);
    if (isQueued) return;
    let taken: RoomState | undefined;
    const take = (): RoomState => {
      if (taken) return taken;
      taken = this.#unnoted.get(code) ?? room;
      this.#unnoted.delete(code);
      return taken;
    };
    void this.#later(this.records.change(group.id, (draft) => accept(noteRoom(draft, take()))).finally(take));
  }

  /** Finishes the group's departures, and its deletion. Doing it twice is harmless. */
  async finishDepartures(id: string): Promise<Decision<unknown>> {
    const draft = await openPastCover(this.records, id);
    const [{ departures, deleted, code }, rooms] = [draft.group, this.#context.rooms()];
    if (departures.length === 0 && !deleted) return DONE;
    const codes = Object.keys(draft.presence.rooms);
    const closed = deleted ? await closeRooms(rooms, id, codes) : DONE;
    if (!closed.ok) return closed;
    for (const departure of departures) {
      const out = deleted ? DONE : await removeFromRooms(rooms, id, codes, departure);
      const released = out.ok ? await this.#release(id, departure) : out;
      if (!released.ok) return released;
      await this.#context.turns.next();
    }
    if (deleted) {
      if (code) await this.codes.remove(inviteId(code));
      return accept(await this.records.remove(await this.records.open(id)));
    }
    const goneIds = departures.map(({ playerId }) => playerId);
    await forgetMembers({ ...this.#context, records: this.records, id }, goneIds);
    const isFinished = (one: Departure): boolean =>
      departures.some(({ playerId, at }) => playerId === one.playerId && at === one.at);
    return this.records.change(id, (latest) => {
      const left = latest.group.departures.filter((each) => !isFinished(each));
      if (left.length < latest.group.departures.length) latest.update({ departures: left });
      return DONE;
    });
  }

  finishLater(id: string): void {
    void this.#later(this.finishDepartures(id));
  }

  /** If the group's history is due for it, this begins to tidy it. Nobody need wait for that. */
  tidy(draft: GroupDraft): Promise<void> {
    const { id } = draft;
    if (draft.group.deleted || tidyAt(draft.peek(EXTENT)) > Date.now()) return Promise.resolve();
    const running =
      this.#tidying.get(id) ??
      this.#later(
        tidyHistory({ ...this.#context, records: this.records, id }).finally(() => this.#tidying.delete(id)),
      );
    this.#tidying.set(id, running);
    return running;
  }

  /** Deletes groups that nobody has opened, tidies the others, drops codes that lead nowhere, and finishes what a crash cut short. */
  async runDue(): Promise<void> {
    const { store, turns, monitor, rooms } = this.#context;
    for (const id of await store.records.due(Date.now())) {
      if (!rooms().lease.ready) return;
      await (isGroupId(id) ? this.#checkGroup(id) : this.#checkDocument(id)).catch((error: unknown) =>
        monitor.failed(error),
      );
      await turns.next();
    }
  }

  async settled(): Promise<void> {
    await Promise.all(this.#background);
    await this.records.settled();
  }

  async #checkGroup(id: string): Promise<void> {
    await this.records.change(id, (draft) => {
      const { deleted, openedAt } = draft.group;
      if (!deleted && openedAt + GROUP_LIMITS.keptMs <= Date.now()) deleteGroup(draft);
      return DONE;
    });
    await this.finishDepartures(id);
    await this.tidy(await this.records.open(id));
  }

  async #addTo(id: string, add: (draft: GroupDraft) => Promise<void>): Promise<Decision<unknown>> {
    const added = await this.records.change(id, (draft) =>
      draft.group.deleted ? NOT_MEMBER : add(draft).then(() => accept(draft)),
    );
    if (added.ok) void this.tidy(added.value);
    return added;
  }

  async #checkDocument(id: string): Promise<void> {
    if (isLibraryId(id)) return this.libraries.expire(id);
    const { profiles } = this.#context;
    const target = await this.codes.read(id);
    if (target.playerId) await this.#eraseIfInNoClass(await profiles.get(target.playerId));
    const named = target.playerId
      ? (await profiles.get(target.playerId)).card?.id
      : inviteId((await this.records.open(target.groupId)).group.code);
    await (named === id ? this.codes.write(id, target) : this.codes.remove(id));
  }

  /** Ends what someone who has gone still has of the group: their rooms for its challenges, and their link to it. */
  async #release(id: string, { playerId, at }: Departure): Promise<Decision<unknown>> {
    const { profiles, rooms, accounts } = this.#context;
    const { tries = [] } = await profiles.get(playerId);
    const codes = tries.flatMap(({ code, groupId }) => (groupId === id ? [code] : []));
    const closed = await closeRooms(rooms(), id, codes);
    if (!closed.ok) return closed;
    // A visit can renew the link just after the departure. Left in place, it would lead an erasure back here for ever.
    const profile = await unlink(profiles, playerId, id, Math.max(at, Date.now() - LINKING_MS));
    accounts().announce(playerId);
    return this.#eraseIfInNoClass(profile);
  }

  /** A pupil whom a class made lasts only as long as some class has them. */
  async #eraseIfInNoClass({ id: playerId, card, groups = [] }: StoredProfile): Promise<Decision<unknown>> {
    if (!card) return DONE;
    const settledAt = Date.now() - LINKING_MS;
    for (const { id } of groups) if ((await this.records.open(id)).member(playerId)) return DONE;
    // They may have been moved on while those classes were read, and a move begins with a new link.
    const latest = await this.#context.profiles.get(playerId);
    return latest.groups?.some(({ at }) => at > settledAt) ? DONE : this.#context.accounts().erase(playerId);
  }

  #later(work: Promise<unknown>): Promise<void> {
    const done: Promise<void> = work
      .then(() => undefined)
      .catch((error: unknown) => this.#context.monitor.failed(error))
      .finally(() => this.#background.delete(done));
    this.#background.add(done);
    return done;
  }
}
