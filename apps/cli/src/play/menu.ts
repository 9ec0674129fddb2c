import { t } from "@numberhall/messages";
import type { BoardQuery } from "@numberhall/protocol";
import { parseRoomCode, type GameName } from "@numberhall/rules";
import { boardLines, type Settings, type TerminalBoard } from "../games/game.ts";
import { BOARDS, GAME_NAMES, gameNamed } from "../games/registry.ts";
import { refusalText } from "../terminal/errors.ts";
import { askLevel, choose, isQuit } from "../terminal/dialogue.ts";
import { playInRoom } from "./room.ts";
import type { Session } from "./session.ts";

interface MenuItem {
  readonly label: string;
  /** The item that exits has nothing to run. */
  readonly run?: () => Promise<void>;
}

/** Scripts choose by number, so the games after these come last in the menu, below Exit. */
const FIRST_GAMES = 2;
const BOARD_ROWS = 20;
const ADDRESS_TIMEOUT_MS = 2_000;

function askSettings({ dialogue }: Session, game: GameName): Promise<Settings | null> {
  return gameNamed(game).askSettings?.(dialogue) ?? Promise.resolve({});
}

async function playAlone(session: Session, game: GameName): Promise<void> {
  const { solo } = gameNamed(game);
  const level = solo.computerLevel ? await askLevel(session.dialogue, solo.computerLevel) : undefined;
  if (level === null) return;
  const chosen = await askSettings(session, game);
  if (!chosen) return;
  const settings = { ...solo.settings, ...chosen, countdownSeconds: 0 };
  const created = await session.request("room:create", { name: session.name, game, settings });
  if (!created) return;
  const { code } = created.room;
  if (level && !(await session.request("room:add-bot", { code, level }))) return;
  if (await session.request("round:start", { code })) await playInRoom(session, { alone: true });
}

/** Asks the server for its address, because no phone may be able to reach the one that this terminal uses. */
async function siteForInvites(site: string): Promise<string> {
  try {
    const response = await fetch(`${site}/api/addresses`, {
      signal: AbortSignal.timeout(ADDRESS_TIMEOUT_MS),
    });
    const { publicUrl, detected } = (await response.json()) as {
      publicUrl: string | null;
      detected: string[];
    };
    return publicUrl ?? detected[0] ?? site;
  } catch {
    return site;
  }
}

async function createRoom(session: Session, site: string): Promise<void> {
  const games = GAME_NAMES.map((game) => ({ game, label: gameNamed(game).title }));
  const { game } = (await choose(session.dialogue, t("terminal.menu.game"), games, games[0])) ?? {};
  const settings = game && (await askSettings(session, game));
  const created = settings && (await session.request("room:create", { name: session.name, game, settings }));
  if (!created) return;
  const link = `${await siteForInvites(site)}/r/${created.room.code}`;
  session.dialogue.say(["", t("terminal.menu.invite", { link })]);
  await playInRoom(session, { alone: false });
}

async function joinRoom(session: Session, given?: string): Promise<void> {
  const typed = given ?? (await session.dialogue.ask(t("terminal.menu.askCode")));
  if (typed === "" || isQuit(typed)) return;
  const code = parseRoomCode(typed);
  if (!code.ok) session.dialogue.say(refusalText(code.error));
  else if (await session.request("room:join", { code: code.value, name: session.name })) {
    session.dialogue.say("");
    await playInRoom(session, { alone: false });
  }
}

function soloItem(session: Session, game: GameName): MenuItem {
  return { label: gameNamed(game).solo.label, run: () => playAlone(session, game) };
}

/** The board keeps the order that was last chosen for it. */
function boardItems(session: Session, board: TerminalBoard): MenuItem[] {
  const { dialogue, client } = session;
  let query: Partial<BoardQuery> = {};
  const show = async (): Promise<void> => {
    const page = await session.request("board:watch", { ...query, board: board.name, limit: BOARD_ROWS });
    if (!page) return;
    dialogue.say(["", ...boardLines(board, page, query, client.identity?.playerId)]);
    await session.request("board:unwatch", {});
  };
  const { label, sorting } = board;
  if (label === undefined) return [];
  if (!sorting) return [{ label, run: show }];
  const sort = async (): Promise<void> => {
    const chosen = await choose(dialogue, t("terminal.menu.sortBy"), sorting.choices);
    if (!chosen) return;
    query = chosen.query;
    await show();
  };
  return [
    { label, run: show },
    { label: sorting.label, run: sort },
  ];
}

function roomItems(session: Session, site: string): MenuItem[] {
  return [
    { label: t("terminal.menu.create"), run: () => createRoom(session, site) },
    { label: t("terminal.menu.join"), run: () => joinRoom(session) },
  ];
}

/** Returns when the player chooses to exit. With a `code`, it begins in that room. */
export async function runMenu(session: Session, code?: string): Promise<void> {
  const items: MenuItem[] = [
    ...GAME_NAMES.slice(0, FIRST_GAMES).map((game) => soloItem(session, game)),
    ...BOARDS.flatMap((board) => boardItems(session, board)),
    ...(session.site === undefined ? [] : roomItems(session, session.site)),
    { label: t("terminal.menu.exit") },
    ...GAME_NAMES.slice(FIRST_GAMES).map((game) => soloItem(session, game)),
  ];
  if (code !== undefined) await joinRoom(session, code);
  for (;;) {
    const item = await choose(session.dialogue, t("terminal.menu.title"), items);
    if (!item?.run) return;
    await item.run();
  }
}
