import type { AnyGame, Level, Random } from "@numberhall/rules";
import type { BluffReplay } from "@numberhall/rules/bluff";
import { chooseBack, choosePlace, type EstimateReplay } from "@numberhall/rules/estimate";

/** The moves of `round:act`, as numbers that no guess can be. */
export function actNumber({ action, value, attempt, lie, question }: any): number {
  if (action === "place" || action === "back")
    return -(question * 2 + Number(action === "back")) * 1e10 + value;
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

function estimateMoves({ reveals }: EstimateReplay) {
  const moves = new Map<string, number[]>();
  for (const { question, truth, answers, unplaced } of reveals) {
    for (const { playerId, value, backed } of [...answers, ...unplaced]) {
      const placed = question.kind === "friend" && playerId === question.subjectId ? truth : value;
      const acts = Object.entries({ place: placed, back: backed }).flatMap(([action, each]) =>
        each === undefined ? [] : [actNumber({ action, question: question.number, value: each })],
      );
      moves.set(playerId, [...(moves.get(playerId) ?? []), ...acts]);
    }
  }
  return moves;
}

/** What a player can do now in Estimate, at this level of care. */
export function estimateAct(round: any, level: Level, random: Random) {
  const { mayAct, stage, role, question } = round;
  if (!mayAct || (stage === "clue" && role !== "subject")) return null;
  const fields = { question: question.number };
  if (stage === "reveal") return { action: "next", ...fields };
  if (stage === "clue") return { action: "clue", ...fields };
  if (stage === "betting") return { action: "back", ...fields, value: chooseBack(round, level, random) };
  return { action: "place", ...fields, value: choosePlace(round, level, random) };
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
  if (replay.game === "estimate") return estimateMoves(replay);
  return new Map(
    replay.tables.flatMap(({ playerIds, picks }) =>
      playerIds.map((id, seat) => [id, picks.filter((_, turn) => turn % 2 === seat)] as const),
    ),
  );
}
