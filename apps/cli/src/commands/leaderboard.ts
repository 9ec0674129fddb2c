import { once } from "node:events";
import { LIMITS, type AnyBoardPage } from "@numberhall/protocol";
import { boardQuery, check } from "@numberhall/protocol/schemas";
import { listed, ORDERS, PERIODS, RANKED_DIFFICULTIES, SORTS } from "@numberhall/rules";
import type { Command } from "commander";
import { openConnection } from "../connection/open.ts";
import { Mistake } from "../mistake.ts";
import { boardLines } from "../play/board.ts";
import { printableJson, say } from "../terminal/printable.ts";
import { siteOf, STORE_SETTINGS, takeSettings } from "./settings.ts";

interface Flags {
  readonly url?: string;
  readonly limit: string;
  readonly json?: boolean;
  readonly watch?: boolean;
}

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

export function addLeaderboardCommand(program: Command): void {
  const command = program
    .command("leaderboard")
    .description("Print the best wins")
    .option("--sort <by>", listed(SORTS, "or"), "attempts")
    .option("--order <order>", listed(ORDERS, "or"), "asc")
    .option("--difficulty <only>", listed(RANKED_DIFFICULTIES, "or"))
    .option("--period <period>", listed(PERIODS, "or"), "all")
    .option("--limit <rows>", `At most ${LIMITS.boardRows}`, "50")
    .option("--json", "Print { rows, total } as one line")
    .option("--watch", "Print it again whenever it changes, until Ctrl-C")
    .option("--url <address>", "Ask this server, instead of reading the store");
  const config = takeSettings(command, STORE_SETTINGS);

  command.action(async ({ url, json, watch, limit, ...choices }: Flags) => {
    const query = check(boardQuery, { ...choices, limit: Number(limit) });
    if (!query.ok) throw new Mistake(`--${query.error.message}`);
    const connection = await openConnection(url === undefined ? undefined : siteOf(url), config());
    const { client } = connection;
    let shown: string | undefined;
    const show = (page: AnyBoardPage): void => {
      const lines = json
        ? [printableJson({ rows: page.rows, total: page.total })]
        : boardLines(page, query.value);
      // The page also changes in parts that are not printed.
      if (lines.join() === shown) return;
      if (watch && !json) process.stdout.write(process.stdout.isTTY ? CLEAR_SCREEN : shown ? "\n" : "");
      shown = lines.join();
      say(lines);
    };
    try {
      const first = await client.request("board:watch", query.value);
      if (!first.ok) throw new Mistake(first.error.message);
      const interrupted = watch && Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
      show(first);
      if (!interrupted) return;
      client.on("board", show);
      client.on("status", (status) => {
        if (status !== "reconnecting" || shown === undefined) return;
        console.error("The connection is lost. Reconnecting…");
        shown = undefined;
      });
      // Unlike the request above, this outlasts a reconnection.
      void client.watchBoard(query.value);
      await interrupted;
    } finally {
      await connection.close();
    }
  });
}
