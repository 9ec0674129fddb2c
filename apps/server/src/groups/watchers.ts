// Keeps groups' pages and boards current. A change wakes only its own group, on the servers that have a watcher of it.

import type { AnyBoardPage, BoardQuery, Group as GroupView } from "@numberhall/protocol";
import { accept, DONE, type Decision } from "@numberhall/rules";
import { contentsOf } from "../boards/watchers.ts";
import { UNAVAILABLE } from "../operations/refusals.ts";
import { repeat } from "../operations/turns.ts";
import type { BaseContext } from "../players/context.ts";
import type { Lease } from "../rooms/runtime/lease.ts";
import type { Watcher } from "../rooms/runtime/watcher.ts";
import { BOARDS_REVISION, groupPage, listsOf, type Lists } from "./boards.ts";
import { CHALLENGES } from "./challenges.ts";
import { asMember, NOT_MEMBER, PRESENCE, type GroupDraft, type GroupRecords, type Member } from "./group.ts";
import { viewsOf } from "./view.ts";

const NUDGE_PREFIX = "group:";
/** A group's changes are gathered for this long after each refresh. */
const REST_MS = 200;
/** A nudge can be lost, so a quiet group is checked against the store this often. */
const CHECK_MS = { shared: 2_000, alone: 15_000 };
/** Days turn and rooms stop being new without a write. */
const AGES_MS = 60_000;
const PUSHED_AT_ONCE = 10;

interface Watch {
  readonly watcher: Watcher;
  readonly id: string;
  /** Without it, the watch is of the group's page. */
  readonly query?: BoardQuery;
  sent?: string;
}

interface Watched {
  readonly watches: Set<Watch>;
  stale: boolean;
  running: boolean;
  revision?: string | null;
  checkedAt: number;
  /** When it is refreshed even if nothing was written. */
  agesAt: number;
  /** The servers whose players counted as here. */
  servers: readonly string[];
  boards?: { readonly from: string; readonly lists: Lists };
}

interface Context extends BaseContext {
  readonly records: GroupRecords;
  readonly lease: Lease;
}

export class GroupWatchers {
  readonly #context: Context;
  readonly #watched = new Map<string, Watched>();
  readonly #watchOf = { page: new Map<Watcher, Watch>(), board: new Map<Watcher, Watch>() };
  readonly #stopChecking: () => void;
  #stopped = false;

  constructor(context: Context) {
    this.#context = context;
    this.#stopChecking = repeat(CHECK_MS.shared, () =>
      this.#check().catch((error: unknown) => context.monitor.failed(error)),
    );
    context.records.onChange = ({ id, presence }) => {
      this.#wake(id);
      for (const server of Object.keys(presence.pages))
        if (server !== context.lease.serverId) context.store.rooms.nudge(server, [NUDGE_PREFIX + id]);
    };
  }

  stop(): void {
    this.#stopped = true;
    this.#stopChecking();
  }

  takeNudge(subject: string): boolean {
    if (subject.startsWith(NUDGE_PREFIX)) this.#wake(subject.slice(NUDGE_PREFIX.length));
    return subject.startsWith(NUDGE_PREFIX);
  }

  watchPage(watcher: Watcher, id: string): Promise<Decision<GroupView>> {
    const read = async (draft: GroupDraft, member: Member): Promise<GroupView> =>
      (await viewsOf(draft, this.#context.lease))(member);
    return this.#watch("page", { watcher, id }, read, JSON.stringify);
  }

  watchBoard(watcher: Watcher, id: string, query: BoardQuery): Promise<Decision<AnyBoardPage>> {
    return this.#watch(
      "board",
      { watcher, id, query },
      (draft, member) => this.#boardPage(draft, member, query),
      contentsOf,
    );
  }

  unwatch(watcher: Watcher, kind: "page" | "board"): void {
    const watch = this.#watchOf[kind].get(watcher);
    this.#watchOf[kind].delete(watcher);
    if (watch && this.#watched.get(watch.id)?.watches.delete(watch)) this.#wake(watch.id);
  }

  /** Ends a watch, and tells the watcher that they are a member no more. */
  dismiss(watcher: Watcher, kind: "page" | "board"): void {
    const watch = this.#watchOf[kind].get(watcher);
    this.unwatch(watcher, kind);
    if (watch) watcher.push({ name: "group:closed", payload: { id: watch.id, error: NOT_MEMBER.error } });
  }

  async #watch<T>(
    kind: "page" | "board",
    watch: Watch,
    read: (draft: GroupDraft, member: Member) => Promise<T>,
    textOf: (view: T) => string,
  ): Promise<Decision<T>> {
    const [{ watcher, id }, { turns, records }] = [watch, this.#context];
    if (!watcher.open) return UNAVAILABLE;
    this.unwatch(watcher, kind);
    this.#watchOf[kind].set(watcher, watch);
    const look = asMember(watcher.playerId, "view", async (draft, member) =>
      accept(await read(draft, member)),
    );
    const view = await turns.run(watcher, async () => look(await records.open(id)));
    // A later request, or the end of the connection, may have taken its place meanwhile.
    if (!view.ok || this.#watchOf[kind].get(watcher) !== watch) return view;
    watch.sent = textOf(view.value);
    const fresh = {
      watches: new Set<Watch>(),
      stale: false,
      running: false,
      checkedAt: 0,
      agesAt: 0,
      servers: [],
    };
    const watched = this.#watched.get(id) ?? fresh;
    this.#watched.set(id, watched);
    watched.watches.add(watch);
    this.#wake(id);
    return view;
  }

  async #boardPage(draft: GroupDraft, viewer: Member, query: BoardQuery): Promise<AnyBoardPage> {
    const watched = this.#watched.get(draft.id);
    const from = JSON.stringify([
      await draft.get(BOARDS_REVISION),
      draft.group.members.map((member) => member.playerId + draft.nameOf(member)),
    ]);
    const lists = watched?.boards?.from === from ? watched.boards.lists : await listsOf(draft);
    if (watched) watched.boards = { from, lists };
    return groupPage(lists, query, this.#context.calendar, draft.policyFor(viewer).sees.places);
  }

  #wake(id: string): void {
    const watched = this.#watched.get(id);
    if (!watched) return;
    watched.stale = true;
    if (!watched.running) void this.#run(id, watched);
  }

  async #run(id: string, watched: Watched): Promise<void> {
    watched.running = true;
    while (watched.stale && !this.#stopped) {
      await this.#context.turns.next();
      watched.stale = false;
      await this.#refresh(id, watched).catch((error: unknown) => {
        watched.revision = null;
        if (!this.#stopped) this.#context.monitor.failed(error);
      });
      await new Promise((resolve) => setTimeout(resolve, REST_MS).unref());
    }
    watched.running = false;
    if (watched.watches.size === 0 && watched.revision !== null) this.#watched.delete(id);
  }

  async #refresh(id: string, watched: Watched): Promise<void> {
    const { records, lease, turns } = this.#context;
    // Someone who begins to watch during this has a newer view than it does.
    const [watches, began] = [[...watched.watches], Date.now()];
    const draft = await records.open(id);
    const viewFor = watches.some(({ query }) => !query) ? await viewsOf(draft, lease) : null;
    for (const [index, watch] of watches.entries()) {
      if (index % PUSHED_AT_ONCE === PUSHED_AT_ONCE - 1) await turns.next();
      const member = draft.member(watch.watcher.playerId);
      const page = member && watch.query && (await this.#boardPage(draft, member, watch.query));
      if (!watched.watches.has(watch)) continue;
      if (!member) this.dismiss(watch.watcher, watch.query ? "board" : "page");
      else if (page) {
        if (watch.sent !== (watch.sent = contentsOf(page)))
          watch.watcher.push({ name: "board:update", payload: page });
      } else if (viewFor) {
        const group = viewFor(member);
        if (watch.sent !== (watch.sent = JSON.stringify(group)))
          watch.watcher.push({ name: "group:update", payload: { group } });
      }
    }
    watched.revision = draft.revision ?? undefined;
    watched.checkedAt = Date.now();
    const closings = (await draft.get(CHALLENGES)).list.map(({ closesAt }) => closesAt);
    watched.agesAt = Math.min(
      began + AGES_MS,
      ...[...closings, draft.group.cover?.until ?? 0].filter((at) => at > began),
    );
    if (draft.group.deleted) return;
    const { pages, rooms } = draft.presence;
    const servers = [...Object.keys(pages), ...Object.values(rooms).flatMap((room) => room.servers)];
    watched.servers = servers.filter((server) => !lease.hasLapsed(server));
    await this.#sayWhoIsHere(draft, watched);
  }

  /** This is also what asks the other servers for their nudges. */
  async #sayWhoIsHere({ id, presence }: GroupDraft, { watches }: Watched): Promise<void> {
    const { records, lease } = this.#context;
    const ids = [...new Set([...watches].map(({ watcher }) => watcher.playerId))].sort();
    if (ids.join() === (presence.pages[lease.serverId] ?? []).join()) return;
    await records.change(id, (draft) => {
      if (draft.group.deleted) return DONE;
      const others = Object.entries(draft.presence.pages).filter(
        ([server]) => server !== lease.serverId && !lease.hasLapsed(server),
      );
      const pages = Object.fromEntries(ids.length > 0 ? [...others, [lease.serverId, ids]] : others);
      return accept(draft.put(PRESENCE, { ...draft.presence, pages }));
    });
  }

  async #check(): Promise<void> {
    const { records, lease, turns } = this.#context;
    const staleAt = Date.now() - (lease.servers > 1 ? CHECK_MS.shared : CHECK_MS.alone);
    for (const [id, watched] of this.#watched) {
      if (!lease.ready || this.#stopped) return;
      const hasAged =
        watched.agesAt <= Date.now() || watched.servers.some((server) => lease.hasLapsed(server));
      if (hasAged || watched.revision === null) this.#wake(id);
      else if (watched.checkedAt < staleAt) {
        watched.checkedAt = Date.now();
        if ((await records.revisionOf(id)) !== watched.revision) this.#wake(id);
        await turns.next();
      }
    }
  }
}
