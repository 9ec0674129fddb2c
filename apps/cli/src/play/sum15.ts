import { handOf, nearMissText, RULE_TEXT, RULES, type Outcome } from "@numberhall/rules";
import { nameOf, type InRound, type TerminalGame } from "./game.ts";

const CHOICES = RULES.map((rule) => ({ rule, label: RULE_TEXT[rule] }));

function subject(room: InRound<"sum15">, id: string): string {
  return id === room.you.id ? "You" : nameOf(room, id);
}

function verdict(room: InRound<"sum15">, { winnerId, line, how }: Outcome): string {
  if (winnerId === null) return how === "draw" ? "It is a draw." : "The game was stopped.";
  const wins = winnerId === room.you.id ? "Congratulations! You win" : `${nameOf(room, winnerId)} wins`;
  if (line) return `${wins}: ${line.join(" + ")} = 15.`;
  return `${wins}: ${how === "clock" ? "time ran out" : "the other player is out"}.`;
}

function position(room: InRound<"sum15">): string {
  const { playerIds, picks } = room.round;
  const hands = playerIds.map(
    (id, seat) => `${subject(room, id)}: ${handOf(picks, seat).toSorted().join(" ") || "-"}`,
  );
  return `  ${hands.join("   ")}`;
}

export const sum15: TerminalGame<"sum15"> = {
  title: "Sum-15",
  needsRival: true,
  alone: {},
  async askSettings(seat) {
    const chosen = await seat.choose("To win", CHOICES, CHOICES[0]);
    return chosen && { rule: chosen.rule };
  },
  tell(room, earlier) {
    const { rule, picks, playerIds, outcome, turn } = room.round;
    // Someone who watches can be moved on to another table.
    const before = earlier?.round.playerIds.join() === playerIds.join() ? earlier.round : null;
    const lines = before ? [] : [`Take turns to pick a number from 1 to 9. ${RULE_TEXT[rule]}`];
    for (let index = before?.picks.length ?? 0; index < picks.length; index++) {
      const mover = playerIds[index % 2] ?? "";
      if (mover !== room.you.id) lines.push(`${nameOf(room, mover)} picks ${String(picks[index])}.`);
      else {
        const [held, hand] = [index, index + 1].map((count) =>
          nearMissText(rule, handOf(picks.slice(0, count), index)),
        );
        if (hand && !held) lines.push(hand);
      }
    }
    const moved = picks.length > (before?.picks.length ?? 0);
    if (moved && (outcome || turn === room.you.id || !playerIds.includes(room.you.id)))
      lines.push(position(room));
    if (outcome && !before?.outcome) lines.push(verdict(room, outcome));
    return lines;
  },
  prompt: ({ you, round }) => (round.turn === you.id ? `Pick from ${round.available.join(" ")}: ` : null),
};
