import type { AnyBoardPage, BoardQuery } from "@numberhall/protocol";
import { periodAt } from "@numberhall/rules";
import type { Monitor } from "../operations/monitor.ts";
import type { Broadcast, Watcher } from "../rooms/runtime/watcher.ts";
import { repeat } from "../operations/repeat.ts";
import type { Boards } from "../store/store.ts";
import type { Pages } from "./pages.ts";

const POLL_MS = 250;
const QUERIES_AT_ONCE = 16;

interface Group {
  readonly key: string;
  readonly query: BoardQuery;
  /** Each watcher, with the contents that they last got; null until their answer has gone. */
  readonly watchers: Map<Watcher, string | null>;
  /** The revision that every watcher is known to have. */
  revision: string | null;
}

function contentsOf({ rows, total, latest }: AnyBoardPage): string {
  return JSON.stringify([rows, total, latest]);
}

/**
 * Keeps watched boards current, computing each query once however many watch it.
 * It polls the boards' revision instead of listening for news, so there is no message to lose.
 */
export class BoardWatchers {
  readonly stop: () => void;
  readonly #store: Boards;
  readonly #pages: Pages;
  readonly #broadcast: Broadcast;
  readonly #groups = new Map<string, Group>();
  readonly #groupOf = new Map<Watcher, Group>();

  constructor(store: Boards, pages: Pages, monitor: Monitor, broadcast: Broadcast) {
    this.#store = store;
    this.#pages = pages;
    this.#broadcast = broadcast;
    this.stop = repeat(POLL_MS, () => this.#poll().catch((error: unknown) => monitor.failed(error)));
  }

  /** Takes the place of whatever this connection watched before. */
  async watch(watcher: Watcher, query: BoardQuery): Promise<AnyBoardPage> {
    this.unwatch(watcher);
    const key = JSON.stringify(query);
    const group = this.#groups.get(key) ?? {
      key,
      query,
      watchers: new Map<Watcher, string | null>(),
      revision: null,
    };
    this.#groups.set(key, group);
    this.#groupOf.set(watcher, group);
    group.watchers.set(watcher, null);
    const page = await this.#pages.read(query);
    if (group.watchers.has(watcher)) group.watchers.set(watcher, contentsOf(page));
    group.revision = null;
    return page;
  }

  unwatch(watcher: Watcher): void {
    const group = this.#groupOf.get(watcher);
    if (!group) return;
    this.#groupOf.delete(watcher);
    group.watchers.delete(watcher);
    if (group.watchers.size === 0) this.#groups.delete(group.key);
  }

  async #poll(): Promise<void> {
    if (this.#groups.size === 0) return;
    // Midnight changes a board without a write.
    const revision = `${await this.#store.revision()} ${periodAt("day", Date.now()).index}`;
    const stale = [...this.#groups.values()].filter((group) => group.revision !== revision);
    if (stale.length === 0) return;
    const latest = await this.#pages.latest();
    const refresh = async (group: Group): Promise<void> => {
      group.revision = revision;
      try {
        this.#send(group, await this.#pages.read(group.query, latest));
      } catch (error) {
        group.revision = null;
        throw error;
      }
    };
    while (stale.length > 0) await Promise.all(stale.splice(0, QUERIES_AT_ONCE).map(refresh));
  }

  #send({ watchers }: Group, page: AnyBoardPage): void {
    const contents = contentsOf(page);
    const behind = [...watchers].flatMap(([watcher, sent]) =>
      sent === null || sent === contents ? [] : [watcher],
    );
    for (const watcher of behind) watchers.set(watcher, contents);
    this.#broadcast(behind, { name: "board:update", payload: page });
  }
}
