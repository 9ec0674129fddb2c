import { t } from "@numberhall/messages";
import {
  boardOf,
  handOf,
  labelOf,
  nearMissMessage,
  RELABELLED,
  ruleMessage,
  RULES,
  sumText,
  targetOf,
  tilesOf,
  type Board,
  type Outcome,
} from "@numberhall/rules/sum15";
import { serverText } from "../../terminal/errors.ts";
import { choose } from "../../terminal/dialogue.ts";
import { nameOf, type InRound, type TerminalGame } from "../game.ts";

type Room = InRound<"sum15">;

function tilesText(board: Board, values: readonly number[]): string {
  return values.map((value) => labelOf(board, value)).join(" ");
}

function ending(room: Room, { winnerId, line, how }: Outcome): string {
  const board = boardOf(room.round);
  if (winnerId === null) return t(how === "draw" ? "terminal.sum15.draw" : "terminal.sum15.stopped");
  const why = {
    how: line ? "line" : how === "clock" ? "clock" : "out",
    sum: sumText(board, line ?? []),
    target: targetOf(board),
  };
  return winnerId === room.you.id
    ? t("terminal.sum15.youWin", why)
    : t("terminal.sum15.rivalWins", { name: nameOf(room, winnerId), ...why });
}

function hands(room: Room): string {
  const { playerIds, picks } = room.round;
  const shown = playerIds.map((id, side) => {
    const hand = handOf(picks, side).toSorted((a, b) => a - b);
    const numbers = tilesText(boardOf(room.round), hand) || "-";
    return id === room.you.id
      ? t("terminal.sum15.yourHand", { numbers })
      : t("terminal.sum15.rivalHand", { name: nameOf(room, id), numbers });
  });
  return `  ${shown.join("   ")}`;
}

/** A player's own pick is already on the screen, so it gets a line only if it is their first near miss. */
function pickLines(room: Room, value: number, index: number): string[] {
  const [{ picks, playerIds }, board] = [room.round, boardOf(room.round)];
  const mover = playerIds[index % 2] ?? "";
  if (mover !== room.you.id)
    return [t("terminal.sum15.rivalPicks", { name: nameOf(room, mover), value: labelOf(board, value) })];
  const [missBefore, missAfter] = [index, index + 1].map((count) =>
    nearMissMessage(board, handOf(picks.slice(0, count), index)),
  );
  return missAfter && !missBefore ? [t(missAfter)] : [];
}

function opening(board: Board): string {
  const rule = t(ruleMessage(board));
  return board === "three" || board === "any"
    ? t("terminal.sum15.opening", { rule })
    : t("terminal.sum15.openingTiles", { tiles: tilesText(board, tilesOf(board)), rule });
}

function narrate(room: Room, earlier: Room | null): string[] {
  const { queue, picks, playerIds, outcome, turn, unranked, unrankedMessage } = room.round;
  // A spectator can be moved to another table, whose game is then told from its start.
  const before = earlier?.round.playerIds.join() === playerIds.join() ? earlier.round : null;
  const shown = before?.picks.length ?? 0;
  const lines = before ? [] : [opening(boardOf(room.round))];
  lines.push(...picks.slice(shown).flatMap((value, offset) => pickLines(room, value, shown + offset)));
  if (picks.length > shown && (outcome || turn === room.you.id || !playerIds.includes(room.you.id)))
    lines.push(hands(room));
  if (outcome && !before?.outcome) lines.push(ending(room, outcome));
  if (outcome && !before?.outcome && queue)
    lines.push(t("terminal.sum15.queue", { names: queue.map((id) => nameOf(room, id)) }));
  // Nobody expects a rating from a game against the computer.
  const amongPeople = !room.players.some(({ id, bot }) => bot && playerIds.includes(id));
  if (unranked && !before?.unranked && amongPeople) lines.push(serverText(unrankedMessage, unranked));
  return lines;
}

export const sum15: TerminalGame<"sum15"> = {
  title: t("terminal.sum15.title"),
  narrate,
  prompt: ({ you, round }) =>
    round.turn === you.id
      ? t("terminal.sum15.prompt", { numbers: tilesText(boardOf(round), round.available) })
      : null,
  async askSettings(dialogue) {
    const choices = [
      ...RULES.map((rule) => ({ settings: { rule }, label: t(ruleMessage(rule)) })),
      { settings: { tiles: "dealt" }, label: t("terminal.sum15.dealt") },
      ...RELABELLED.map((tiles) => ({
        settings: { tiles },
        label: t("terminal.sum15.tileSet", { tiles, rule: t(ruleMessage(tiles)) }),
      })),
    ];
    const chosen = await choose(dialogue, t("terminal.sum15.chooseRule"), choices, choices[0]);
    return chosen && chosen.settings;
  },
  solo: { label: t("terminal.sum15.solo"), computerLevel: (level) => t("terminal.sum15.level", { level }) },
};
