import { once } from "node:events";
import { t } from "@numberhall/messages";
import { LIMITS, type AnyBoardPage } from "@numberhall/protocol";
import { boardQuery, check } from "@numberhall/protocol/schemas";
import { Option, type Command } from "commander";
import { openConnection } from "../connection/open.ts";
import { boardLines, PERIOD_FLAG, type BoardFlag, type TerminalBoard } from "../games/game.ts";
import { BOARDS } from "../games/registry.ts";
import { dailyBoard } from "../play/daily.ts";
import { acceptedFlags, refusalText, UserError } from "../terminal/errors.ts";
import { printableJson, say } from "../terminal/output.ts";
import { addSettingFlags, refuseSettingFlags, siteOf } from "./settings.ts";

interface Flags {
  readonly board: string;
  readonly url?: string;
  readonly limit: string;
  readonly json?: boolean;
  readonly watch?: boolean;
}

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

function namesWith(flag: BoardFlag, boards: readonly TerminalBoard[]): string[] {
  return boards.filter(({ flags }) => flags?.includes(flag)).map(({ name }) => name);
}

function optionFor(flag: BoardFlag, boards: readonly TerminalBoard[]): Option {
  const help = t("terminal.leaderboard.boardFlag", { help: flag.help, boards: namesWith(flag, boards) });
  return new Option(flag.syntax, help).default(flag.usual);
}

export function addLeaderboardCommand(program: Command): void {
  const boards: readonly TerminalBoard[] = [...BOARDS, dailyBoard];
  const values = boards.map(({ name }) => name);
  const command = program.command("leaderboard").description(t("terminal.leaderboard.help"));
  command.option("--board <name>", t("terminal.help.oneOf", { values }), values[0]);
  const options = new Map(
    boards.flatMap(({ flags = [] }) => flags).map((flag) => [flag, optionFor(flag, boards)] as const),
  );
  for (const option of options.values()) command.addOption(option);
  command
    .option("--limit <rows>", t("terminal.leaderboard.limitFlag", { max: LIMITS.boardRows }), "50")
    .option("--json", t("terminal.leaderboard.jsonFlag"))
    .option("--watch", t("terminal.leaderboard.watchFlag"))
    .option("--url <address>", t("terminal.leaderboard.urlFlag"));
  const config = addSettingFlags(command);

  command.action(async ({ url, json, watch, limit, ...choices }: Flags) => {
    const board = boards.find(({ name }) => name === choices.board);
    if (!board) throw new UserError(t("terminal.leaderboard.noSuchBoard", { values }));
    for (const [flag, option] of options) {
      const name = option.attributeName();
      if (command.getOptionValueSource(name) !== "cli" || board.flags?.includes(flag)) continue;
      // Asking for the one period that a board has is no mistake.
      if (flag === PERIOD_FLAG && command.getOptionValue(name) === board.period) continue;
      const cause = { flag: `--${name}`, board: board.name, boards: namesWith(flag, boards) };
      throw new UserError(
        t("terminal.leaderboard.otherBoard", {
          ...cause,
          period: (flag === PERIOD_FLAG && board.period) || "",
        }),
      );
    }
    if (url !== undefined) refuseSettingFlags(command, t("terminal.usage.because.url"));
    const query = acceptedFlags(check(boardQuery, { ...choices, limit: Number(limit) }));
    const connection = await openConnection(url === undefined ? undefined : siteOf(url), config());
    const { client } = connection;
    let shown: string | undefined;
    const show = (page: AnyBoardPage): void => {
      const lines = json
        ? [printableJson({ rows: page.rows, total: page.total })]
        : boardLines(board, page, query);
      // An update may change only parts of the page that are not printed.
      if (lines.join() === shown) return;
      if (watch && !json) process.stdout.write(process.stdout.isTTY ? CLEAR_SCREEN : shown ? "\n" : "");
      shown = lines.join();
      say(lines);
    };
    try {
      const first = await client.request("board:watch", query);
      if (!first.ok) throw new UserError(refusalText(first.error));
      const interrupted = watch && Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
      show(first);
      if (!interrupted) return;
      client.on("board", show);
      client.on("status", (status) => {
        if (status !== "reconnecting" || shown === undefined) return;
        console.error(t("terminal.connection.lost"));
        shown = undefined;
      });
      // Unlike the request above, this subscription is renewed after a reconnection.
      void client.watchBoard(query);
      await interrupted;
    } finally {
      await connection.close();
    }
  });
}
