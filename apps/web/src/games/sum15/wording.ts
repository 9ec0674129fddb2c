import type { Outcome, TableView } from "@numberhall/rules";

const FORFEITS: Partial<Record<Outcome["how"], string>> = {
  clock: "ran out of time",
  resigned: "resigned",
  left: "left",
  away: "stayed away too long",
  removed: "was removed",
};

/** A game's state in a headline and, once it is over, the reason. */
export function tableText(
  { playerIds, picks, outcome }: TableView,
  youId: string,
  nameOf: (id: string) => string,
): { headline: string; reason: string } {
  if (!outcome) {
    const mover = playerIds[picks.length % 2 === 0 ? 0 : 1];
    return { headline: mover === youId ? "Your turn" : `${nameOf(mover)}'s turn`, reason: "" };
  }
  const { winnerId, line, how } = outcome;
  if (winnerId === null) {
    return how === "draw"
      ? { headline: "It's a draw!", reason: "All nine tiles are gone." }
      : { headline: "No winner", reason: "The host ended the round." };
  }
  const loserId = playerIds[playerIds[0] === winnerId ? 1 : 0];
  return {
    headline: winnerId === youId ? "You win!" : `${nameOf(winnerId)} wins!`,
    reason: line
      ? `${line.join(" + ")} = 15`
      : `${loserId === youId ? "You" : nameOf(loserId)} ${FORFEITS[how] ?? "lost"}.`,
  };
}
