// What reaches a group without a request to it, and what must follow once someone has gone from it.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, type Decision, type Random } from "@numberhall/rules";
import type { Monitor } from "../operations/monitor.ts";
import { UNAVAILABLE } from "../operations/refusals.ts";
import type { Turns } from "../operations/turns.ts";
import type { InGroups, Players } from "../players/players.ts";
import type { Profiles } from "../players/profiles.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import type { Shelves } from "../store/store.ts";
import { publishRankings } from "./boards.ts";
import { invitePointer, Pointers } from "./codes.ts";
import { deleteGroup, depart, replaceLastOwner, unlink } from "./members.ts";
import { GroupRecords } from "./records.ts";
import { closeRooms, noteRoom, showOut, summaryOf } from "./rooms.ts";
import { memberIn, withMember, type Departure } from "./state.ts";

interface Context {
  readonly store: Shelves;
  readonly random: Random;
  readonly monitor: Monitor;
  readonly turns: Turns;
  readonly profiles: Profiles;
  /** Both of these need the groups too, and so are made later. */
  readonly rooms: () => Rooms;
  readonly players: () => Players;
}

const DONE = accept(undefined);

export class Groups implements InGroups {
  readonly records: GroupRecords;
  readonly pointers: Pointers;
  readonly #context: Context;
  /** By code, the latest state of each room whose group has yet to hear of it. */
  readonly #unnoted = new Map<string, RoomState>();
  readonly #background = new Set<Promise<unknown>>();

  constructor(context: Context) {
    this.#context = context;
    this.records = new GroupRecords(context.store, context.random);
    this.pointers = new Pointers(context.store, context.random);
  }

  /** A class knows its pupils by the names that its teacher gave. */
  async rename(playerId: string, groupIds: string[], name: string): Promise<void> {
    for (const id of groupIds) {
      await this.records.change(id, (draft) => {
        const member = draft.group.kind === "friends" ? memberIn(draft.group, playerId) : undefined;
        if (member && member.name !== name) draft.put("group", withMember(draft.group, { ...member, name }));
        return DONE;
      });
    }
  }

  async erase(playerId: string, groupIds: string[]): Promise<void> {
    for (const id of groupIds) {
      const departed = await this.records.change(id, async (draft) => {
        const member = memberIn(draft.group, playerId);
        if (!member) return accept(false);
        await depart(draft, member, "left");
        replaceLastOwner(draft);
        return accept(true);
      });
      await unlink(this.#context.profiles, playerId, id);
      if (departed.ok && departed.value) this.tidyLater(id);
    }
  }

  roomChanged(room: RoomState, before: RoomState | null): void {
    const { group, code } = room;
    const isSame = (): boolean =>
      JSON.stringify(summaryOf(room)) === JSON.stringify(before && summaryOf(before));
    const mayDiffer =
      room.members !== before?.members ||
      room.options !== before.options ||
      room.roundsDealt !== before.roundsDealt;
    if (!group || room.challenge || !(room.expired || (mayDiffer && !isSame()))) return;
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
    this.#later(this.records.change(group.id, (draft) => accept(noteRoom(draft, take()))).finally(take));
  }

  /** Finishes the group's departures, and its deletion. Doing it twice is harmless. */
  async tidy(id: string): Promise<Decision<unknown>> {
    const draft = await this.records.open(id);
    if (!draft) return DONE;
    const [{ departures, deleted }, rooms] = [draft.group, this.#context.rooms()];
    const codes = Object.keys(draft.presence.rooms);
    if (deleted && !(await closeRooms(rooms, id, codes))) return UNAVAILABLE;
    for (const departure of departures) {
      const isOut = deleted || (await showOut(rooms, id, codes, departure));
      if (!isOut || !(await this.#seeOff(id, departure))) return UNAVAILABLE;
      await this.#context.turns.next();
    }
    if (deleted) {
      await this.pointers.remove(invitePointer(draft.group.code));
      const revision = await this.records.revisionOf(id);
      return accept(revision && (await this.#context.store.remove(id, revision)));
    }
    const seenOff = new Set(departures.map(({ playerId }) => playerId));
    return this.records.change(id, (latest) => {
      const left = latest.group.departures.filter(({ playerId }) => !seenOff.has(playerId));
      return accept(latest.put("group", { ...latest.group, departures: left }));
    });
  }

  tidyLater(id: string): void {
    this.#later(this.tidy(id));
  }

  /** Deletes groups that nobody has opened, drops codes that lead nowhere, and finishes what a crash cut short. */
  async runDue(): Promise<void> {
    const { store, turns, monitor, rooms } = this.#context;
    for (const id of await store.due(Date.now())) {
      if (!rooms().lease.ready) return;
      await this.#lookAfter(id).catch((error: unknown) => monitor.failed(error));
      await turns.next();
    }
  }

  async settled(): Promise<void> {
    await Promise.all(this.#background);
    await this.records.settled();
  }

  async #lookAfter(id: string): Promise<void> {
    if (id.includes(":"))
      return this.pointers.check(id, async (groupId) => (await this.records.open(groupId))?.group);
    await this.records.change(id, (draft) => {
      if (draft.group.openedAt + GROUP_LIMITS.keptMs <= Date.now()) deleteGroup(draft);
      return DONE;
    });
    await this.tidy(id);
  }

  async #seeOff(id: string, { playerId, tries = [], cardPointer, heirId }: Departure): Promise<boolean> {
    const { profiles, players, rooms } = this.#context;
    if (
      !(await closeRooms(
        rooms(),
        id,
        tries.map(({ code }) => code),
      ))
    )
      return false;
    const { erasedAt, groups, rooms: codes, ...profile } = await profiles.get(playerId);
    if (heirId && profile.rounds > 0) {
      const links = [{ id, at: Date.now(), pupil: true, card: true }];
      await profiles.update(heirId, (heir) =>
        heir.rounds > 0 ? heir : { ...profile, id: heirId, name: null, groups: links },
      );
      await publishRankings(this.records, profiles, heirId, [id]);
    }
    if (!cardPointer) return unlink(profiles, playerId, id).then(() => true);
    await this.pointers.remove(cardPointer);
    // A card that was never used has left nothing behind.
    return (groups === undefined && profile.rounds === 0) || (await players().erase(playerId)).ok;
  }

  #later(work: Promise<unknown>): void {
    const done = work
      .catch((error: unknown) => this.#context.monitor.failed(error))
      .finally(() => this.#background.delete(done));
    this.#background.add(done);
  }
}
