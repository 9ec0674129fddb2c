import { LIMITS, type AnyBoardPage, type BoardQuery, type LatestWin } from "@numberhall/protocol";
import { boardNamed, Calendar, LATEST_WINS_STRIP } from "@numberhall/rules";
import { nameFor, NO_WORDS, type WordLists } from "../players/names.ts";
import { entriesOf, type Profiles } from "../players/profiles.ts";
import type { Boards, Entry, Sliced } from "../store/store.ts";

/** Entries with the rank of the first, which is above its offset if it shares a place with those before it. */
type Ranked = Sliced & { readonly rank: number };

function rowsOf({ board: name }: BoardQuery, { entries, offset, rank }: Omit<Ranked, "total">): object[] {
  const board = boardNamed(name);
  return entries.map((entry, index) => {
    const above = entries[index - 1];
    if (above && (!board.tiesFrom || board.tiesFrom(entry) > above.score)) rank = offset + index + 1;
    return { rank, playerId: entry.playerId, name: entry.name, ...board.row(entry) };
  });
}

export function latestWinOf(entry: Sliced["entries"][number]): LatestWin {
  return { playerId: entry.playerId, name: entry.name, ...LATEST_WINS_STRIP.row(entry) };
}

export function pageOf(
  query: BoardQuery,
  ranked: Ranked,
  latest: LatestWin[],
  calendar: Calendar,
): AnyBoardPage {
  const resetsOn = boardNamed(query.board).resetsOn?.(query, calendar.dayAt(Date.now())) ?? null;
  return {
    board: query.board,
    rows: rowsOf(query, ranked),
    total: ranked.total,
    offset: ranked.offset,
    resetsInMs: resetsOn === null ? undefined : Math.max(0, calendar.startOf(resetsOn) - Date.now()),
    latest,
  } as AnyBoardPage;
}

/** Reads pages of the boards out of the store's ranked lists. */
export class Pages {
  readonly #store: Boards;
  readonly #profiles: Profiles;
  readonly #calendar: Calendar;
  readonly #words: { readonly current: WordLists };

  constructor(store: Boards, profiles: Profiles, calendar = new Calendar(), words = { current: NO_WORDS }) {
    this.#words = words;
    this.#calendar = calendar;
    this.#store = store;
    this.#profiles = profiles;
  }

  get today(): number {
    return this.#calendar.dayAt(Date.now());
  }

  async latest(): Promise<LatestWin[]> {
    const strip = LATEST_WINS_STRIP;
    const { entries } = await this.#store.slice({ lists: [strip.list], offset: 0, limit: strip.shown });
    return this.#named(entries).map(latestWinOf);
  }

  /** `latest` can be passed in by a caller that reads many pages. */
  async read(query: BoardQuery, latest?: LatestWin[]): Promise<AnyBoardPage> {
    const { today } = this;
    const board = boardNamed(query.board);
    const lists = board.lists(query, today);
    const around = query.around === undefined ? undefined : await this.#bestEntry(query.around, lists);
    const sliced = await this.#store.slice({
      lists,
      offset: query.offset,
      limit: query.limit,
      around,
    });
    const rank = await this.#rankOf(query, lists, sliced);
    const shown = { ...sliced, entries: this.#named(sliced.entries), rank };
    return pageOf(query, shown, latest ?? (await this.latest()), this.#calendar);
  }

  /**
   * Every row from `query.offset` on. The board may change meanwhile, so each page goes on from the last entry and not from
   * a count, and a row that moves down past that entry is not given twice.
   */
  async *walk(query: BoardQuery): AsyncGenerator<object[]> {
    const board = boardNamed(query.board);
    const [lists, limit, given] = [board.lists(query, this.today), LIMITS.boardRows, new Set<string>()];
    const isNew = (entry: Entry): boolean =>
      given.size < given.add(entry.playerId + (board.kindOf?.(entry) ?? "")).size;
    let { entries } = await this.#store.slice({ lists, offset: query.offset, limit });
    for (let last = entries.at(-1); last; last = entries.at(-1)) {
      const page = { offset: query.offset + given.size, entries: this.#named(entries.filter(isNew)) };
      yield rowsOf(query, { ...page, rank: await this.#rankOf(query, lists, page) });
      entries = await this.#store.following(last, limit);
      const later = lists.slice(lists.indexOf(last.list) + 1);
      if (entries.length === 0) ({ entries } = await this.#store.slice({ lists: later, offset: 0, limit }));
    }
  }

  async #rankOf({ board }: BoardQuery, lists: string[], page: Omit<Sliced, "total">): Promise<number> {
    const [first] = page.entries;
    const from = first && page.offset > 0 ? boardNamed(board).tiesFrom?.(first) : undefined;
    if (from === undefined) return page.offset + 1;
    return Math.min(page.offset, await this.#store.countBelow(lists, from)) + 1;
  }

  /** A name may have been blocked since it went on the boards. */
  #named(entries: Sliced["entries"]): Sliced["entries"] {
    return entries.map((entry) => ({
      ...entry,
      name: nameFor("public", entry, entry.name, this.#words.current) ?? "",
    }));
  }

  /** A player can have a row in several of a board's lists, and this is the one that comes first. */
  async #bestEntry(playerId: string, lists: string[]): Promise<Entry | undefined> {
    const entries = entriesOf(await this.#profiles.get(playerId));
    return lists.flatMap((list) => entries.filter((entry) => entry.list === list))[0];
  }
}
