import type { TableView } from "@numberhall/rules/sum15";
import { t } from "../../app/text.ts";

/** A game's state in a headline and, once it is over, the reason. */
export function tableText(
  { playerIds, picks, outcome }: TableView,
  youId: string,
  nameOf: (id: string) => string,
): { headline: string; reason: string } {
  if (!outcome) {
    const mover = playerIds[picks.length % 2 === 0 ? 0 : 1];
    return {
      headline:
        mover === youId
          ? t("page.sum15.state.yourTurn")
          : t("page.sum15.state.turn", { name: nameOf(mover) }),
      reason: "",
    };
  }
  const { winnerId, line, how } = outcome;
  if (winnerId === null) {
    return how === "draw"
      ? { headline: t("page.sum15.state.draw"), reason: t("page.sum15.state.tilesGone") }
      : { headline: t("page.sum15.state.noWinner"), reason: t("page.sum15.state.stopped") };
  }
  const loserId = playerIds[playerIds[0] === winnerId ? 1 : 0];
  return {
    headline:
      winnerId === youId
        ? t("page.sum15.state.youWin")
        : t("page.sum15.state.wins", { name: nameOf(winnerId) }),
    reason: line
      ? t("page.sum15.state.line", {
          sum: line.join(" + "),
          target: line.reduce((sum, tile) => sum + tile, 0),
        })
      : loserId === youId
        ? t("page.sum15.state.youForfeited", { how })
        : t("page.sum15.state.forfeited", { how, name: nameOf(loserId) }),
  };
}
