// The median time to read a page or a rank, on a large board against a small one.

import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { Pages } from "../../apps/server/src/boards/pages.ts";
import { Profiles, type StoredProfile } from "../../apps/server/src/players/profiles.ts";
import { openStore } from "../../apps/server/src/maintenance/open.ts";
import type { Boards } from "../../apps/server/src/store/store.ts";
import { boardQuery, type BoardQuery } from "../../packages/protocol/src/schemas.ts";
import { bucketsInOrder, ORDERS, SORTS } from "../../packages/rules/src/games/guess/index.ts";
import { inLanes, range } from "../load/pacing.ts";
import type { Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { startRedis } from "../rig/servers.ts";
import { median, seeded } from "../statistics.ts";

const BATCH = 500;
const READS = 100;
const BUCKETS = bucketsInOrder("attempts", "asc");
const random = seeded(0);
const below = (count: number): number => Math.floor(random() * count);

interface Board {
  rows: number;
  pages: Pages;
}

export function idOf(row: number): string {
  return row.toString(36).padStart(16, "_");
}

function withWin(profile: StoredProfile): StoredProfile {
  const bucket = BUCKETS[below(BUCKETS.length)];
  const all = bucket
    ? { [bucket.difficulty]: { ...bucket, timeMs: 1_000 + below(119_000), at: Date.now() } }
    : {};
  return {
    ...profile,
    name: `Player ${below(1e6)}`,
    records: { guess: { best: { all, week: {}, day: {} } } },
  };
}

export async function fillBoard(store: Boards, rows: number): Promise<Profiles> {
  const profiles = new Profiles(store, below);
  await inLanes(range(rows / BATCH), 2, (batch) =>
    profiles.change(range(BATCH, batch * BATCH).map(idOf), (empty) => empty.map(withWin)),
  );
  return profiles;
}

/** A store of its own, with one row for each player. Reads never touch Redis's log, so it keeps none. */
async function filled({ system, folder }: Trial, rows: number): Promise<Board> {
  const redisUrl = system === "sqlite" ? undefined : (await startRedis(folder, null)).url;
  const dataDir = mkdtempSync(join(folder, "data-"));
  const { boards } = await openStore(
    { redisUrl, redisCluster: false, redisPrefix: "numberhall", dataDir },
    true,
  );
  return { rows, pages: new Pages(boards, await fillBoard(boards, rows)) };
}

/** In microseconds. The latest wins are left out, since their fixed cost would flatter the ratio. */
async function timeRead({ rows, pages }: Board, query: BoardQuery): Promise<number> {
  const began = performance.now();
  const page = await pages.read(query, []);
  const took = (performance.now() - began) * 1000;
  const found = query.around === undefined || page.rows[0]?.playerId === query.around;
  if (page.total !== rows || page.rows.length !== query.limit || !found)
    throw new Error("a board gave the wrong page");
  return took;
}

const ORDERINGS = SORTS.flatMap((sort) => ORDERS.map((order) => ({ sort, order })));
const QUERIES: [string, (rows: number) => object][] = [
  ...ORDERINGS.map((ordering): [string, (rows: number) => object] => [
    `page by ${ordering.sort}, ${ordering.order}`,
    (rows) => ({ ...ordering, offset: below(rows - 50) }),
  ]),
  [
    "a player's rank",
    (rows) => ({ ...ORDERINGS[below(ORDERINGS.length)], around: idOf(below(rows)), limit: 1 }),
  ],
];

export async function measure(trial: Trial): Promise<Outcome> {
  const scale = trial.quick ? 10 : 1;
  const few = await filled(trial, 10_000 / scale);
  const many = await filled(trial, (trial.system === "sqlite" ? 100_000 : 1_000_000) / scale);
  const figures: Outcome["figures"] = { fewRows: few.rows, manyRows: many.rows };
  for (const [name, draw] of QUERIES) {
    const times = { few: new Array<number>(), many: new Array<number>() };
    // The first pass is the warm-up. The two sizes take turns, read by read.
    for (const read of range(READS * (trial.repeats + 1))) {
      for (const [size, board] of [
        ["few", few],
        ["many", many],
      ] as const) {
        const took = await timeRead(board, boardQuery.parse(draw(board.rows)));
        if (read >= READS) times[size].push(took);
      }
    }
    figures[`few:${name}`] = median(times.few);
    figures[`many:${name}`] = median(times.many);
  }
  return { figures, problems: [] };
}
