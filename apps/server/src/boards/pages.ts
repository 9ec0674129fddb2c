import type { AnyBoardPage, BoardQuery, LatestWin } from "@numberhall/protocol";
import { LATEST_WINS, periodAt } from "@numberhall/rules";
import type { Boards, Entry } from "../store/store.ts";
import { BOARD_LISTS, entriesOf, LATEST_LIST, latestWinOf } from "./lists.ts";
import type { Profiles } from "../players/profiles.ts";

export class Pages {
  readonly #store: Boards;
  readonly #profiles: Profiles;

  constructor(store: Boards, profiles: Profiles) {
    this.#store = store;
    this.#profiles = profiles;
  }

  async latest(): Promise<LatestWin[]> {
    const { entries } = await this.#store.slice({ lists: [LATEST_LIST], offset: 0, limit: LATEST_WINS });
    return entries.map(latestWinOf);
  }

  /** `latest` can be passed in by a caller that reads many pages. */
  async read(query: BoardQuery, latest?: LatestWin[]): Promise<AnyBoardPage> {
    const now = Date.now();
    const board = BOARD_LISTS[query.board];
    const lists = board.lists(query, now);
    const around = query.around === undefined ? undefined : await this.#bestEntry(query.around, lists);
    const { total, offset, entries } = await this.#store.slice({
      lists,
      offset: query.offset,
      limit: query.limit,
      around,
    });
    const rows = entries.map(({ list, score, detail, playerId, name }, index) => ({
      rank: offset + index + 1,
      playerId,
      name,
      ...board.row(score, list.split(":"), detail.split(",").map(Number)),
    }));
    const endsAt = query.board === "best" ? periodAt(query.period, now).endsAt : null;
    const resetsInMs = endsAt === null ? undefined : endsAt - now;
    return {
      board: query.board,
      rows,
      total,
      offset,
      resetsInMs,
      latest: latest ?? (await this.latest()),
    } as AnyBoardPage;
  }

  /** A player can have a row per difficulty; this is the one that comes first. */
  async #bestEntry(playerId: string, lists: string[]): Promise<Entry | undefined> {
    const entries = entriesOf(await this.#profiles.get(playerId));
    return lists.flatMap((list) => entries.filter((entry) => entry.list === list))[0];
  }
}
