import type { AnyBoardPage, BoardQuery, LatestWin } from "@numberhall/protocol";
import { boardNamed, Calendar, LATEST_WINS_STRIP } from "@numberhall/rules";
import { nameFor, NO_WORDS, type WordLists } from "../players/names.ts";
import { entriesOf, type Profiles } from "../players/profiles.ts";
import type { Boards, Entry, Sliced } from "../store/store.ts";
import { wholeBoard } from "./whole.ts";

/** Entries with the rank of the first, which is above its offset if it shares a place with those before it. */
type Ranked = Sliced & { readonly rank: number };

function sharesPlace({ board }: BoardQuery, entry: Entry, above: Entry | undefined): boolean {
  return above !== undefined && (boardNamed(board).tiesFrom?.(entry) ?? Infinity) <= above.score;
}

function rowsOf(query: BoardQuery, { entries, offset, rank }: Omit<Ranked, "total">): { rank: number }[] {
  const board = boardNamed(query.board);
  return entries.map((entry, index) => {
    if (index > 0 && !sharesPlace(query, entry, entries[index - 1])) rank = offset + index + 1;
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

  /** Every row from `query.offset` on, each once. A page is a few milliseconds of work, and can be empty. */
  async *walk(query: BoardQuery): AsyncGenerator<object[]> {
    const board = boardNamed(query.board);
    const [lists, kindOf] = [board.lists(query, this.today), (entry: Entry) => board.kindOf?.(entry) ?? ""];
    let [offset, rank, above] = [0, 1, undefined as Entry | undefined];
    for await (const entries of wholeBoard({ store: this.#store, profiles: this.#profiles, lists, kindOf })) {
      if (entries[0] && !sharesPlace(query, entries[0], above)) rank = offset + 1;
      const rows = rowsOf(query, { entries: this.#named(entries), offset, rank });
      yield rows.slice(Math.max(0, query.offset - offset));
      [offset, rank, above] = [offset + rows.length, rows.at(-1)?.rank ?? rank, entries.at(-1) ?? above];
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
