import type { AnyGame } from "@numberhall/rules";
import { GUESSES, type BluffReplay } from "@numberhall/rules/bluff";

/** Bluff's other moves, as numbers that no guess can be. */
export function actNumber({ action, value, attempt, lie }: any): number {
  return { hide: 1000 + value, answer: 2000 + 2 * attempt + Number(lie), call: 3000 + attempt }[
    action as string
  ]!;
}

/** A replay says which answer a call was about, and not whether it came before or after the caller's next guess. */
export function isCall(move: number): boolean {
  return move > 3000 && move <= 3000 + GUESSES;
}

/** A call is listed before the guess that followed its answer, although it may have come just after. */
function bluffMoves({ keeperId, secret, guesses, lieAt, calls, ending }: BluffReplay) {
  const moves = new Map<string, number[]>();
  const add = (id: string, move: number) => moves.set(id, [...(moves.get(id) ?? []), move]);
  if (secret) add(keeperId, actNumber({ action: "hide", value: secret }));
  guesses.forEach(({ playerId, value, feedback }, index) => {
    const attempt = index + 1;
    add(playerId, value);
    if (!feedback || (attempt === guesses.length && (ending === "hit" || ending === "usedUp"))) return;
    add(keeperId, actNumber({ action: "answer", attempt, lie: attempt === lieAt }));
    for (const call of calls!)
      if (call.attempt === attempt) add(call.playerId, actNumber({ action: "call", attempt }));
  });
  return moves;
}

/** Each player's moves in a round, in order. */
export function movesIn(replay: AnyGame["replay"]): Map<string, number[]> {
  if (replay.game === "guess")
    return new Map(
      replay.racers.map((racer) => [
        racer.playerId,
        (racer.legs ?? [racer]).flatMap(({ guesses }) => guesses),
      ]),
    );
  if (replay.game === "bluff") return bluffMoves(replay);
  return new Map(
    replay.tables.flatMap(({ playerIds, picks }) =>
      playerIds.map((id, seat) => [id, picks.filter((_, turn) => turn % 2 === seat)] as const),
    ),
  );
}
