import { t } from "@numberhall/messages";
import { GUESSES, isFair, MAX, MIN, truthAbout, type Guess } from "@numberhall/rules/bluff";
import { nameOf, type InRound, type TerminalGame } from "../game.ts";

type Room = InRound<"bluff">;

function reveal(room: Room, commitment: string | undefined): string[] {
  const { round } = room;
  const { secret, lieAt, guesses, calls = [], scores = [], ending = "stopped" } = round;
  const lie = guesses[(lieAt ?? 0) - 1];
  const isUnfair = commitment !== undefined && !isFair(round.proofId, round.number, round, commitment);
  return [
    t("terminal.bluff.ending", { ending }),
    ...(secret === undefined
      ? []
      : [
          t("terminal.bluff.secret", { secret }),
          t("terminal.bluff.lie", { attempt: lieAt ?? 0, value: lie?.value ?? 0 }),
        ]),
    ...calls.map(({ playerId, attempt }) =>
      t("terminal.bluff.call", { name: nameOf(room, playerId), attempt, right: attempt === lieAt }),
    ),
    ...scores.map(({ playerId, points }) =>
      t("terminal.bluff.score", { name: nameOf(room, playerId), points }),
    ),
    ...(isUnfair ? [t("terminal.room.unfair")] : []),
  ];
}

function narrate(room: Room, earlier: Room | null): string[] {
  const [{ round }, before] = [room, earlier?.round];
  const keeper = nameOf(room, round.keeperId);
  const told = ({ playerId, value, feedback }: Guess, index: number): string[] =>
    feedback && !before?.guesses[index]?.feedback
      ? [t("terminal.bluff.answer", { attempt: index + 1, name: nameOf(room, playerId), value, feedback })]
      : [];
  return [
    ...(before
      ? []
      : [
          t("terminal.bluff.opening", {
            you: round.role === "keeper",
            keeper,
            min: MIN,
            max: MAX,
            guesses: GUESSES,
          }),
        ]),
    ...round.guesses.flatMap(told),
    ...(round.call && !before?.call ? [t("terminal.bluff.called", { attempt: round.call })] : []),
    ...(round.keeperGone && !before?.keeperGone ? [t("terminal.bluff.keeperGone", { keeper })] : []),
    ...(round.ending && !before?.ending ? reveal(room, before?.commitment) : []),
  ];
}

export const bluff: TerminalGame<"bluff"> = {
  title: t("terminal.bluff.title"),
  narrate,
  prompt({ round: { role, stage, turn, guesses, secret = 0, liesLeft, callable }, you, players }) {
    if (turn === you.id)
      return t("terminal.bluff.prompt.guess", {
        attempt: guesses.length + 1,
        max: GUESSES,
        canCall: !!callable,
      });
    // The only guesser can call at their own turn. A second prompt would swallow a guess that was typed ahead.
    const facesComputer = players.length === 2 && players.some(({ level }) => level);
    if (callable && !facesComputer) return t("terminal.bluff.prompt.call");
    if (role !== "keeper" || stage === "guessing") return null;
    if (stage === "hiding") return t("terminal.bluff.prompt.hide", { min: MIN, max: MAX });
    const { value } = guesses.at(-1) ?? { value: 0 };
    return t("terminal.bluff.prompt.answer", {
      value,
      secret,
      truth: truthAbout(value, secret),
      canLie: liesLeft === 1,
    });
  },
  action({ round: { role, stage, guesses, callable = 0 } }, line) {
    const saysLie = /^l(ie|iar!?)?$/i.test(line);
    if (role !== "keeper") return saysLie ? { action: "call", attempt: callable } : null;
    if (stage === "hiding") return { action: "hide", value: line };
    // Anything else is no answer, and the server says that a keeper does not guess.
    return saysLie || /^(t|true|truth|)$/i.test(line)
      ? { action: "answer", attempt: guesses.length, lie: saysLie }
      : null;
  },
  solo: {
    label: t("terminal.bluff.solo"),
    computerLevel: (level) => t("terminal.bluff.level", { level }),
    settings: { turnSeconds: 0 },
  },
};
