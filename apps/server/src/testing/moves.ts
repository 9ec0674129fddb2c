import type { AnyGame } from "@numberhall/rules";

/** Each player's moves in a round, in order. */
export function movesIn(replay: AnyGame["replay"]): Map<string, number[]> {
  if (replay.game === "guess")
    return new Map(
      replay.racers.map((racer) => [
        racer.playerId,
        (racer.legs ?? [racer]).flatMap(({ guesses }) => guesses),
      ]),
    );
  return new Map(
    replay.tables.flatMap(({ playerIds, picks }) =>
      playerIds.map((id, seat) => [id, picks.filter((_, turn) => turn % 2 === seat)] as const),
    ),
  );
}
