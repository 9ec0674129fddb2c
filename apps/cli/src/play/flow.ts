// Introductions, pauses and picks, as the terminal tells them and takes them.

import { t } from "@numberhall/messages";
import { NO_WINNER, type Backer, type Room } from "@numberhall/protocol";
import { nameOf } from "../games/game.ts";
import { serverText } from "../terminal/errors.ts";

/** They begin with a slash, since any word could be a clue. */
const COMMANDS = {
  "/pause": "room:pause",
  "/resume": "room:resume",
  "/skip": "round:skip",
  "/end": "room:end-match",
} as const;

export function commandIn(line: string): (typeof COMMANDS)[keyof typeof COMMANDS] | undefined {
  return Object.entries(COMMANDS).find(([typed]) => typed === line.toLowerCase())?.[1];
}

export function maySteer(room: Room): boolean {
  return room.you.may.includes("configure") && !room.public;
}

export function pickPrompt(room: Room, options: readonly string[]): string {
  const choices = options.map(
    (id, index) => `${index + 1} ${id === NO_WINNER ? t("terminal.flow.nobody") : nameOf(room, id)}`,
  );
  return t("terminal.flow.pick", { choices });
}

function ownPicks({ backing, you }: Room): Backer | undefined {
  return backing?.backers.find(({ playerId }) => playerId === you.id);
}

export function narrateFlow(room: Room, before: Room | null): string[] {
  const lines: string[] = [];
  const earlier = before?.round?.number === room.round?.number ? before : null;
  const { intro, introMessage, round, endless, over } = room.match;
  if (room.introduction && !earlier && intro) lines.push("", serverText(introMessage, intro));
  if (room.pause && !before?.pause)
    lines.push(t("terminal.flow.paused", { name: room.pause.name || "none" }));
  const picks = ownPicks(room);
  if (picks?.last && picks.settled > ((earlier && ownPicks(earlier)?.settled) ?? 0))
    lines.push(t("terminal.flow.verdict", { wasRight: picks.last.wasRight, right: picks.right }));
  if (!earlier && round === 1 && !over && room.playerCount > 1 && room.match.rounds > 1 && maySteer(room))
    lines.push(t("terminal.flow.commands", { endless: endless ?? false }));
  return lines;
}
