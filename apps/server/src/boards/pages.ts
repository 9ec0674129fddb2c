import type { AnyBoardPage, BoardQuery, LatestWin } from "@numberhall/protocol";
import { boardNamed, LATEST_WINS_STRIP } from "@numberhall/rules";
import { entriesOf, type Profiles } from "../players/profiles.ts";
import type { Boards, Entry } from "../store/store.ts";

/** Reads pages of the boards out of the store's ranked lists. */
export class Pages {
  readonly #store: Boards;
  readonly #profiles: Profiles;

  constructor(store: Boards, profiles: Profiles) {
    this.#store = store;
    this.#profiles = profiles;
  }

  async latest(): Promise<LatestWin[]> {
    const strip = LATEST_WINS_STRIP;
    const { entries } = await this.#store.slice({ lists: [strip.list], offset: 0, limit: strip.shown });
    return entries.map((entry) => ({ playerId: entry.playerId, name: entry.name, ...strip.row(entry) }));
  }

  /** `latest` can be passed in by a caller that reads many pages. */
  async read(query: BoardQuery, latest?: LatestWin[]): Promise<AnyBoardPage> {
    const now = Date.now();
    const board = boardNamed(query.board);
    const lists = board.lists(query, now);
    const around = query.around === undefined ? undefined : await this.#bestEntry(query.around, lists);
    const { total, offset, entries } = await this.#store.slice({
      lists,
      offset: query.offset,
      limit: query.limit,
      around,
    });
    const rows = entries.map((entry, index) => ({
      rank: offset + index + 1,
      playerId: entry.playerId,
      name: entry.name,
      ...board.row(entry),
    }));
    const resetsAt = board.resetsAt?.(query, now) ?? null;
    return {
      board: query.board,
      rows,
      total,
      offset,
      resetsInMs: resetsAt === null ? undefined : resetsAt - now,
      latest: latest ?? (await this.latest()),
    } as AnyBoardPage;
  }

  /** A player can have a row in several of a board's lists, and this is the one that comes first. */
  async #bestEntry(playerId: string, lists: string[]): Promise<Entry | undefined> {
    const entries = entriesOf(await this.#profiles.get(playerId));
    return lists.flatMap((list) => entries.filter((entry) => entry.list === list))[0];
  }
}
