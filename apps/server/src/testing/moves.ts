import type { AnyGame } from "@numberhall/rules";
import type { BluffReplay } from "@numberhall/rules/bluff";

/** Bluff's other moves, as numbers that no guess can be. */
export function actNumber({ action, value, attempt, lie }: any): number {
  return { hide: 1000 + value, answer: 2000 + 2 * attempt + Number(lie), call: 3000 + attempt }[
    action as string
  ]!;
}

function bluffMoves({ keeperId, secret, guesses, lieAt, calls, ending }: BluffReplay) {
  const moves = new Map<string, number[]>();
  const add = (id: string, move: number) => moves.set(id, [...(moves.get(id) ?? []), move]);
  if (secret) add(keeperId, actNumber({ action: "hide", value: secret }));
  guesses.forEach(({ playerId, value, feedback }, index) => {
    const attempt = index + 1;
    add(playerId, value);
    for (const call of calls!)
      if (call.after === attempt) add(call.playerId, actNumber({ action: "call", attempt: call.attempt }));
    if (!feedback || (attempt === guesses.length && (ending === "hit" || ending === "usedUp"))) return;
    add(keeperId, actNumber({ action: "answer", attempt, lie: attempt === lieAt }));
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
