// Simulated friends at a party: what each would do next, given their view and their level of care.

import { openPick } from "@numberhall/protocol";
import { between, pick, type Random } from "@numberhall/rules";
import { chooseBluffGuess, choosesToCall, choosesToLie } from "@numberhall/rules/bluff";
import { chooseGuess } from "@numberhall/rules/guess";
import { choosePick } from "@numberhall/rules/sum15";
import { cluesMove, estimateAct, targetAct } from "../../../testing/moves.ts";

export interface Friend {
  id: string;
  /** The least and the most that they take over a decision. */
  ms: [number, number];
  care: "medium" | "perfect";
}

type Request = [name: string, payload: object];

/** A decision that is put to a friend. It is a new one when its key changes, and they may decide to do nothing. */
export interface Decision {
  key: string;
  /** It takes as long as this many moves, if not one. */
  moves?: number;
  decide(): Request | null;
}

interface Mind {
  care: Friend["care"];
  random: Random;
  /** What a subject would answer, or the point that their clue is about. Those who know them guess near it. */
  truthOf(question): number;
}

/** How far off a friend is about another friend or a clue, at most, as a share of the line. */
const INSIGHT = { medium: 0.3, perfect: 0.15 };

/** How many moves' thought goes into a way to a target, and into putting a table's clues together. */
const MOVES = { target: 3, clues: 4 };

const move = (key: string, choose: () => number): Decision => ({
  key,
  decide: () => ["round:move", { value: choose() }],
});
const act = (key: string, fields: () => object | false): Decision => ({
  key,
  decide() {
    const chosen = fields();
    return chosen ? ["round:act", chosen] : null;
  },
});

/** For each game, the decision that a view puts to its player. */
const DECISIONS: Record<string, (round: any, id: string, mind: Mind) => Decision | false> = {
  guess: (round, _id, { care, random }) =>
    round.standing?.status === "guessing" && move("guess", () => chooseGuess(round, care, random)),

  sum15: (round, id, { care, random }) =>
    round.turn === id && move("pick", () => choosePick(round.dealt, round.picks, care, random)),

  bluff(round, id, { care, random }) {
    const { turn, role, stage, guesses, callable } = round;
    const attempt = guesses.length;
    if (role === "keeper" && stage === "hiding")
      return act("hide", () => ({ action: "hide", value: between(1, 100, random) }));
    if (role === "keeper" && stage === "answering")
      return act(`answer ${attempt}`, () => ({
        action: "answer",
        attempt,
        lie: choosesToLie(round, care, random),
      }));
    if (turn === id) return move(`guess ${attempt}`, () => chooseBluffGuess(round, care, random));
    return (
      !!callable &&
      act(
        `call ${callable}`,
        () => choosesToCall(round, care, random) && { action: "call", attempt: callable },
      )
    );
  },

  target(round, _id, { care, random }) {
    const chosen = targetAct(round, care, random);
    // After a shortest way there is nothing to think about, and the page says that they are done.
    const moves = round.standing?.accuracy === 100 ? 1 : MOVES.target;
    return !!chosen && { ...act("look", () => chosen), moves };
  },

  // A table talks its clues over, which takes each member as long as a few moves, and then they all propose.
  clues(round, id, { care, random }) {
    const { table, standing, clues } = round;
    if (standing.status !== "solving" || table.stage !== "solving") return false;
    if (clues.some(({ shown }) => !shown)) return act("tell", () => ({ action: "show" }));
    const isAllTold =
      clues.length + round.shown.length === table.members.reduce((sum, { holds }) => sum + holds, 0);
    const chosen = isAllTold && cluesMove(round, id, care, random);
    // Checking a tablemate's number is quicker than finding one.
    const isChecking = table.members.some(({ proposal }) => proposal !== undefined);
    return (
      !!chosen && {
        key: `propose ${table.puzzle} ${table.wrong.length} ${isChecking}`,
        decide: () => chosen,
        moves: isChecking ? 1 : MOVES.clues,
      }
    );
  },

  estimate(round, _id, { care, random, truthOf }) {
    const { stage, question, role, mayAct } = round;
    // Nobody cuts a reveal short, or answers before they have had their look or their clue.
    if (!mayAct || stage === "reveal" || stage === "looking" || (stage === "clue" && role !== "subject"))
      return false;
    return act(`${question.number} ${stage}`, () => {
      const chosen = estimateAct(round, care, random);
      if (chosen.action !== "place" || question.kind === "line") return chosen;
      const [truth, { min, max }] = [truthOf(question), question];
      if (question.kind === "dots") return estimateAct({ ...round, dots: Array(truth) }, care, random);
      const off = role === "subject" ? 0 : ((random(1001) - random(1001)) / 1000) * INSIGHT[care];
      return { ...chosen, value: Math.min(max, Math.max(min, Math.round(truth + off * (max - min)))) };
    });
  },
};

/** The decisions that are put to this friend now, the most pressing first. */
export function decisionsFor(view: any, mind: Mind): Decision[] {
  const { game, phase, round, you, backing } = view;
  if (you.awaited) return [{ key: "ready", decide: () => ["round:ready", {}] }];
  if (phase !== "playing") return [];
  const [own, options] = [DECISIONS[game](round, you.id, mind), openPick(view)];
  const picks = backing?.backers.find(({ playerId }) => playerId === you.id)?.settled ?? 0;
  const backs: Decision = {
    key: `back ${picks}`,
    decide: () => ["round:back", { playerId: pick(options, mind.random) }],
  };
  return [own, options && backs].filter((decision) => !!decision);
}
