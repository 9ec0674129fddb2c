// All that the table of audiences knows about each game. A game that is registered and missing here fails that test.

import { between, type GameName, type Level, type Random } from "@numberhall/rules";
import { chooseBluffGuess, MAX, MIN } from "@numberhall/rules/bluff";
import { chooseGuess } from "@numberhall/rules/guess";
import { boardOf, choosePick } from "@numberhall/rules/sum15";
import { cluesMove, estimateAct, targetAct } from "../moves.ts";

type Move = ["round:move" | "round:act", object];

interface TestedGame {
  /** A move that this player can make now, if there is one. */
  move(round: any, playerId: string, level: Level, random: Random): Move | null;
  /** Who plays on the same board as this player, and so shows them their moves. `round` is the teacher's view. */
  boardOf(round: any, playerId: string): string[] | "everyone";
}

export const TESTED_GAMES: Record<GameName, TestedGame> = {
  guess: {
    move: (round, _playerId, level, random) =>
      round.standing?.status === "guessing"
        ? ["round:move", { value: chooseGuess(round, level, random) }]
        : null,
    boardOf: (round) => (round.board === "open" ? "everyone" : []),
  },
  sum15: {
    move: (round, playerId, level, random) =>
      round.turn === playerId
        ? ["round:move", { value: choosePick(boardOf(round), round.picks, level, random) }]
        : null,
    boardOf: ({ tables }, playerId) =>
      tables.length === 1
        ? "everyone"
        : (tables.find(({ playerIds }) => playerIds.includes(playerId))?.playerIds ?? []),
  },
  bluff: {
    move(round, playerId, level, random) {
      if (round.turn === playerId) return ["round:move", { value: chooseBluffGuess(round, level, random) }];
      // The first answer is the lie and nearly all call it, so that more than five score.
      if (round.callable && random(9) > 0) return ["round:act", { action: "call", attempt: round.callable }];
      if (round.role !== "keeper" || round.stage === "guessing") return null;
      if (round.stage === "hiding")
        return ["round:act", { action: "hide", value: between(MIN, MAX, random) }];
      const lie = round.liesLeft > 0;
      return ["round:act", { action: "answer", attempt: round.guesses.length, lie }];
    },
    boardOf: () => "everyone",
  },
  estimate: {
    move(round, _playerId, level, random) {
      const act = estimateAct(round, level, random);
      return act && ["round:act", act];
    },
    boardOf: () => [],
  },
  target: {
    move(round, _playerId, level, random) {
      const act = targetAct(round, level, random);
      return act && ["round:act", act];
    },
    boardOf: () => [],
  },
  clues: {
    move: cluesMove,
    boardOf: ({ tables }, playerId) =>
      tables.find(({ playerIds }) => playerIds.includes(playerId))?.playerIds ?? [],
  },
};

/** A bare id at such a path tells only whose turn it is or where they sit, or praises them, so the whole room may see it. */
export const CALLED_OUT = /^\.round\.(.*\.)?(subjectId|closestIds|tables\.playerIds)$/;
