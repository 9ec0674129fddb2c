// What the page reads off a table of Sum-15.
import type { RoomOf, Sum15Round } from "@numberhall/protocol";
import { labelOf, sumText, targetOf, type Board, type TableView } from "@numberhall/rules/sum15";
import { expressionText, spokenText } from "../../app/numbers.ts";
import { t } from "../../app/text.ts";

/** A tile for a screen reader, with a fraction in words. */
export function spokenTile(board: Board, value: number): string {
  return spokenText(expressionText(String(labelOf(board, value))));
}

/** A game's state in a headline and, once it is over, the reason. */
export function tableText(
  board: Board,
  { playerIds, picks, outcome }: TableView,
  youId: string,
  nameOf: (id: string) => string,
): { headline: string; reason: string } {
  if (!outcome) {
    const mover = playerIds[picks.length % 2 === 0 ? 0 : 1];
    if (mover === youId) return { headline: t("page.sum15.state.yourTurn"), reason: "" };
    return { headline: t("page.sum15.state.turn", { name: nameOf(mover) }), reason: "" };
  }
  const { winnerId, line, how } = outcome;
  if (winnerId === null) {
    return how === "draw"
      ? { headline: t("page.sum15.state.draw"), reason: t("page.sum15.state.tilesGone") }
      : { headline: t("page.sum15.state.noWinner"), reason: t("page.sum15.state.stopped") };
  }
  const headline =
    winnerId === youId
      ? t("page.sum15.state.youWin")
      : t("page.sum15.state.wins", { name: nameOf(winnerId) });
  if (line)
    return {
      headline,
      reason: t("page.sum15.state.line", { sum: sumText(board, line), target: targetOf(board) }),
    };
  const loserId = playerIds[playerIds[0] === winnerId ? 1 : 0];
  if (loserId === youId) return { headline, reason: t("page.sum15.state.youForfeited", { how }) };
  return { headline, reason: t("page.sum15.state.forfeited", { how, name: nameOf(loserId) }) };
}

/** False for a viewer who has no game of their own and may watch none. */
export function hasTable({ playerIds }: TableView): boolean {
  return playerIds[0] !== "";
}

/** Who waits to meet the winner, if anyone does. Someone who came during the game is at the back. */
export function queueOf(room: RoomOf<"sum15">, { queue = [], playerIds }: Sum15Round): string[] {
  if (room.options.pairing !== "winner" || room.match.kind) return [];
  const present = room.players.map(({ id }) => id);
  const others = present.filter((id) => !queue.includes(id) && !playerIds.includes(id));
  return [...queue.filter((id) => present.includes(id)), ...others];
}
