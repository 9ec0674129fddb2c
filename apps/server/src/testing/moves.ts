import type { AnyGame, Level, Random } from "@numberhall/rules";
import type { BluffReplay } from "@numberhall/rules/bluff";
import { chooseProposal } from "@numberhall/rules/clues";
import { chooseSteps, resultOf } from "@numberhall/rules/target";
import { chooseBack, choosePlace, type EstimateReplay } from "@numberhall/rules/estimate";

/** Target keeps only a player's best way and Clues a table's answers, so their moves are only counted, each as this. */
export const COUNTED = -1;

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

/** Two tiles, and then a way at this level of care, and then done. */
export function targetAct(round: any, level: Level, random: Random) {
  const { standing, way } = round;
  if (standing?.status !== "looking") return null;
  const steps = chooseSteps(round, way ? level : "first", random);
  const isBetter = !way || Math.abs(resultOf(steps.at(-1)!)! - round.target) < standing.distance;
  return isBetter ? { action: "submit", steps } : { action: "done" };
}

/** In Clues, friends show their clues. Pupils can only follow a neighbour who seems to know. */
export function cluesMove(
  round: any,
  playerId: string,
  level: Level,
  random: Random,
): ["round:move" | "round:act", any] | null {
  const { table, standing, clues, company } = round;
  const own = table?.members.find((member) => member.playerId === playerId);
  if (standing?.status !== "solving") return null;
  if (table.stage === "reveal") return own.wantsNext ? null : ["round:act", { action: "next" }];
  if (company !== "pupils" && clues.some(({ shown }) => !shown)) return ["round:act", { action: "show" }];
  const first = table.members.find(({ proposal }) => proposal !== undefined)?.proposal;
  if (first !== undefined && first === own.proposal) return null;
  return ["round:move", { value: first ?? chooseProposal(round, level, random) }];
}

/** Each player's moves in a round, in order. */
export function movesIn(
  replay: AnyGame["replay"],
  finishes: readonly { playerId: string; moves?: number }[] = [],
): Map<string, number[]> {
  if (replay.game === "guess")
    return new Map(
      replay.racers.map((racer) => [
        racer.playerId,
        (racer.legs ?? [racer]).flatMap(({ guesses }) => guesses),
      ]),
    );
  if (replay.game === "bluff") return bluffMoves(replay);
  if (replay.game === "estimate") return estimateMoves(replay);
  if (replay.game === "target" || replay.game === "clues")
    return new Map(finishes.map(({ playerId, moves }) => [playerId, Array(moves).fill(COUNTED)]));
  return new Map(
    replay.tables.flatMap(({ playerIds, picks }) =>
      playerIds.map((id, seat) => [id, picks.filter((_, turn) => turn % 2 === seat)] as const),
    ),
  );
}
