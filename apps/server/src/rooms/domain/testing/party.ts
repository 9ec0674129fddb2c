// Plays a whole Party match through the room's own code, with people who each have a pace and a level of care.

import { between, seededRandom } from "@numberhall/rules";
import { chooseBluffGuess, choosesToCall, choosesToLie } from "@numberhall/rules/bluff";
import { chooseGuess } from "@numberhall/rules/guess";
import { choosePick } from "@numberhall/rules/sum15";
import { dueAt } from "../due.ts";
import { evening } from "./evening.ts";

export interface Friend {
  id: string;
  /** The least and the most that they take over a move. */
  ms: [number, number];
  care: "medium" | "perfect";
}

/** The move that the round is waiting for from this player, if any. */
function moveOf({ game, phase, round, you }: any, care, random): (() => [string, object]) | null {
  if (you.awaited) return () => ["round:ready", {}];
  if (phase !== "playing") return null;
  if (game === "guess")
    return round.standing?.status === "guessing"
      ? () => ["round:move", { value: chooseGuess(round, care, random) }]
      : null;
  if (round.turn === you.id) {
    const choose = () =>
      game === "bluff"
        ? chooseBluffGuess(round, care, random)
        : choosePick(round.dealt, round.picks, care, random);
    return () => ["round:move", { value: choose() }];
  }
  if (round.role !== "keeper" || round.stage === "guessing") return null;
  return round.stage === "hiding"
    ? () => ["round:act", { action: "hide", value: between(1, 100, random) }]
    : () => [
        "round:act",
        { action: "answer", attempt: round.guesses.length, lie: choosesToLie(round, care, random) },
      ];
}

/** Whether the round waits for a move of theirs, or they hold a call that they could make. */
function isDeciding({ phase, round }: any, hasMove: boolean) {
  return phase === "playing" && (hasMove || !!round.callable);
}

/** Whether they are in a game that will give them another move. Watching others finish does not count. */
function isPlaying({ game, phase, round, you }: any, hasMove: boolean) {
  if (phase !== "playing" || game === "guess") return hasMove;
  return game === "bluff" ? you.inRound : round.playerIds.includes(you.id) && !round.outcome;
}

export function playParty(friends: Friend[], seed: number) {
  const random = seededRandom(seed + 1e6);
  const room = evening(
    friends.map(({ id }) => id),
    { options: { party: true }, seed },
  );
  room.must(friends[0].id, "round:start");
  const began = room.now;
  const [movesAt, callsAt] = [new Map(), new Map()];
  /** For the first of the friends. */
  const spentMs = { playing: 0, deciding: 0 };
  let beforeFinale = [];
  while (!room.state.match.over) {
    if (room.state.phase === "results") beforeFinale = room.state.match.standings;
    const seen = friends.map(({ id, ms, care }) => {
      const view: any = room.view(id);
      const move = moveOf(view, care, random);
      if (!move) movesAt.delete(id);
      else if (!movesAt.has(id)) movesAt.set(id, room.now + between(...ms, random));
      const attempt = view.round.callable;
      const call = `${view.round.number} ${attempt}`;
      if (attempt && callsAt.get(id)?.call !== call)
        callsAt.set(id, {
          call,
          at: choosesToCall(view.round, care, random) ? room.now + between(...ms, random) : Infinity,
        });
      return { id, move, attempt, view, callAt: attempt ? callsAt.get(id).at : Infinity };
    });
    const due = dueAt(room.state);
    const next = Math.min(due, ...movesAt.values(), ...seen.map(({ callAt }) => callAt));
    const ms = Math.max(0, next - room.now);
    if (isPlaying(seen[0].view, seen[0].move !== null)) spentMs.playing += ms;
    if (isDeciding(seen[0].view, seen[0].move !== null)) spentMs.deciding += ms;
    room.pass(ms);
    if (next === due) continue;
    const caller = seen.find(({ callAt }) => callAt === next);
    const { id, move, attempt } = caller ?? seen.find((each) => movesAt.get(each.id) === next);
    if (!caller) movesAt.delete(id);
    room.must(id, ...(caller ? (["round:act", { action: "call", attempt }] as const) : move()));
  }
  const firsts = (standings) => standings.filter(({ place }) => place === 1).map(({ id }) => id);
  const [winners, leaders] = [firsts(room.state.match.standings), firsts(beforeFinale)];
  return {
    room,
    ms: room.now - began,
    spentMs,
    winners,
    overtaken: !leaders.some((id) => winners.includes(id)),
  };
}
