import { shownName, type Room } from "@numberhall/protocol";
import { counted, listed, type GameName } from "@numberhall/rules";
import type { InRound, TerminalGame } from "./game.ts";
import { GAMES } from "./games.ts";

const NAMES_SHOWN = 8;

export function gameOf(room: Room): TerminalGame<GameName> {
  return GAMES[room.game];
}

/** The room, once its round has begun. */
export function inRound(room: Room | null): InRound<GameName> | null {
  return room?.round && (room.phase === "playing" || room.phase === "results")
    ? { ...room, round: room.round }
    : null;
}

function namesOf(players: Room["players"], total = players.length): string {
  const names = players.slice(0, NAMES_SHOWN).map(shownName);
  return listed(total > names.length ? [...names, counted(total - names.length, "other")] : names, "and");
}

function company(room: Room, before: Room | null): string[] {
  if (!before)
    return [
      `Room ${room.code}: ${gameOf(room).title}, with ${namesOf(room.players, room.playerCount) || "nobody yet"}.`,
    ];
  const lines: string[] = [];
  const missingFrom = (all: Room, some: Room): Room["players"] =>
    all.players.filter(({ id }) => !some.players.some((player) => player.id === id));
  // In a crowd the list is of the leaders, and changes without anyone coming or going.
  if (room.playerCount === room.players.length && before.playerCount === before.players.length) {
    const [came, went] = [missingFrom(room, before), missingFrom(before, room)];
    if (came.length > 0) lines.push(`${namesOf(came)} joined.`);
    if (went.length > 0) lines.push(`${namesOf(went)} left.`);
  }
  if (room.game !== before.game) lines.push(`The game is now ${gameOf(room).title}.`);
  if (room.hostId !== before.hostId)
    lines.push(room.hostId === room.you.id ? "You are the host now." : `${room.hostName} is the host now.`);
  return lines;
}

function scores({ match, players }: Room): string[] {
  if (match.rounds === 1) return [];
  const leaders = players.toSorted((a, b) => b.points - a.points).slice(0, NAMES_SHOWN);
  const points = leaders.map((player) => `${shownName(player)} ${player.points}`).join(", ");
  return [`${match.over ? "Final score" : `After round ${match.round} of ${match.rounds}`}: ${points}.`];
}

/** The lines that tell a player how their view of a room has changed. */
export function narrate(room: Room, before: Room | null, alone: boolean): string[] {
  const lines = alone ? [] : company(room, before);
  const now = inRound(room);
  if (!now) return lines;
  const earlier = before?.round?.number === now.round.number ? inRound(before) : null;
  if (!earlier) lines.push("", ...(room.match.intro ? [room.match.intro] : []));
  lines.push(...gameOf(room).tell(now, earlier));
  const { remainingMs } = now.round;
  if (!earlier && room.phase === "playing" && remainingMs)
    lines.push(`The clock is running: ${counted(Math.round(remainingMs / 1000), "second")}.`);
  if (room.phase === "results" && earlier?.phase !== "results") lines.push(...scores(room));
  return lines;
}
