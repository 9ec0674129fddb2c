import { parseRoomCode, type GameName } from "@numberhall/rules";
import { boardLines, ORDERINGS, type Ordering } from "./board.ts";
import { askLevel, GAMES } from "./games.ts";
import { isQuit, type Seat } from "./seat.ts";
import { visitRoom } from "./visit.ts";

const BOARD_ROWS = 20;

async function playAlone(seat: Seat, game: GameName): Promise<void> {
  const { askSettings, alone, needsRival } = GAMES[game];
  const level = needsRival ? await askLevel(seat) : undefined;
  const chosen = level === null ? null : await askSettings(seat);
  if (!chosen) return;
  const settings = { ...chosen, ...alone, countdownSeconds: 0 };
  const created = await seat.request("room:create", { name: seat.name, game, settings });
  if (!created) return;
  const { code } = created.room;
  if (level && !(await seat.request("room:add-bot", { code, level }))) return;
  if (await seat.request("round:start", { code })) await visitRoom(seat, { alone: true });
}

/** The address that this terminal uses may be one that no phone can reach. */
async function siteForGuests(site: string): Promise<string> {
  try {
    const response = await fetch(`${site}/api/addresses`, { signal: AbortSignal.timeout(2_000) });
    const { publicUrl, detected } = (await response.json()) as {
      publicUrl: string | null;
      detected: string[];
    };
    return publicUrl ?? detected[0] ?? site;
  } catch {
    return site;
  }
}

async function createRoom(seat: Seat, site: string): Promise<void> {
  const games = (Object.keys(GAMES) as GameName[]).map((game) => ({ game, label: GAMES[game].title }));
  const { game } = (await seat.choose("Game", games, games[0])) ?? {};
  const settings = game && (await GAMES[game].askSettings(seat));
  const created = settings && (await seat.request("room:create", { name: seat.name, game, settings }));
  if (!created) return;
  seat.dialogue.say(["", `Invite others to ${await siteForGuests(site)}/r/${created.room.code}`]);
  await visitRoom(seat, { alone: false });
}

async function joinRoom(seat: Seat, given?: string): Promise<void> {
  const typed = given ?? (await seat.dialogue.ask("Room code or invite link: "));
  if (typed === "" || isQuit(typed)) return;
  const code = parseRoomCode(typed);
  if (!code.ok) seat.dialogue.say(code.error.message);
  else if (await seat.request("room:join", { code: code.value, name: seat.name })) {
    seat.dialogue.say("");
    await visitRoom(seat, { alone: false });
  }
}

/** Returns when they choose to exit. With a `code`, it begins in that room. */
export async function runMenu(seat: Seat, code?: string): Promise<void> {
  const { site, dialogue, client } = seat;
  let ordering: Ordering = { sort: "attempts", order: "asc" };
  const showBoard = async (): Promise<void> => {
    const { sort, order } = ordering;
    const page = await seat.request("board:watch", { sort, order, limit: BOARD_ROWS });
    if (!page) return;
    dialogue.say(["", ...boardLines(page, ordering, client.identity?.playerId)]);
    await seat.request("board:unwatch", {});
  };
  const sortBoard = async (): Promise<void> => {
    const chosen = await seat.choose("Sort by", ORDERINGS);
    if (!chosen) return;
    ordering = chosen;
    await showBoard();
  };
  const items: { label: string; run?: () => Promise<void> }[] = [
    { label: "Guess the number", run: () => playAlone(seat, "guess") },
    { label: "Sum-15 against the computer", run: () => playAlone(seat, "sum15") },
    { label: "View the leaderboard", run: showBoard },
    { label: "Sort the leaderboard", run: sortBoard },
    ...(site === undefined
      ? []
      : [
          { label: "Create a room", run: () => createRoom(seat, site) },
          { label: "Join a room", run: () => joinRoom(seat) },
        ]),
    { label: "Exit" },
  ];

  if (code !== undefined) await joinRoom(seat, code);
  for (;;) {
    const item = await seat.choose("Menu", items);
    if (!item?.run) return;
    await item.run();
  }
}
