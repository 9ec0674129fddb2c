// What must hold in every stored room, worked out without the code that decides moves.

import { resultOf } from "@numberhall/rules/target";
import type { RoomState } from "../../rooms/domain/state.ts";
import { matchFaults } from "./match-faults.ts";

const distinct = (items: readonly unknown[]) => new Set(items).size === items.length;

/** The game's own rounds in a room's round: one, or one for each lane. */
export const playsIn = (play: any): any[] => play.lanes?.map((lane) => lane.play) ?? [play];

function hasThree(hand: number[], target: number) {
  return hand.some((a, i) => hand.some((b, j) => j > i && hand.slice(j + 1).includes(target - a - b)));
}

function* raceFaults({ racers, settings, secret, guessing, hits }: any) {
  if (!distinct(racers.map(({ id }: any) => id))) yield "a racer is in the race twice";
  if (!distinct(hits)) yield "a racer hit twice";
  let active = 0;
  for (const racer of racers) {
    const { value: hidden, lieAt } = racer.secret ?? secret;
    const values = racer.guesses.map(({ value }: any) => value);
    if (values.length > settings.maxAttempts) yield "a racer has too many guesses";
    if (!distinct(values) && settings.variant !== "lie") yield "a guess counts twice";
    if (values.slice(0, -1).includes(hidden)) yield "a racer guessed after hitting";
    const hasHit = racer.run ? racer.run.found > 0 : values.includes(hidden);
    if (hasHit !== hits.includes(racer.id)) yield "the hits do not match the guesses";
    for (const [index, { value, attempt, feedback }] of racer.guesses.entries()) {
      const miss =
        settings.variant === "digits" ? "wrong" : value < hidden !== (attempt === lieAt) ? "low" : "high";
      const truth = value === hidden ? "correct" : miss;
      if (attempt !== index + 1 || feedback !== truth) yield "a guess has the wrong result";
    }
    if (!racer.withdrawn && !values.includes(hidden) && values.length < settings.maxAttempts) active++;
  }
  if (active !== guessing) yield "the race miscounts who is guessing";
}

function* tableFaults({ tables, settings, dealt }: any) {
  const { tiles, target } = dealt ?? { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9], target: 15 };
  const wins = (hand: number[]) => hasThree(hand, target);
  for (const { picks, outcome } of tables) {
    if (!distinct(picks) || picks.some((value: number) => !tiles.includes(value))) yield "a pick is illegal";
    if (picks.length === tiles.length && !outcome) yield "a full table has no outcome";
    const hands = (upTo: number) =>
      [0, 1].map((seat) => picks.slice(0, upTo).filter((_: number, turn: number) => turn % 2 === seat));
    if (settings.rule !== "three") continue;
    if (hands(-1).some(wins)) yield "a pick follows a win";
    if (hands(12).some(wins) !== (outcome?.how === "line")) yield "an outcome does not match the picks";
  }
}

function* bluffFaults({ keeper, guessers, guesses, secret, lieAt, ended }: any) {
  if (!distinct([keeper, ...guessers].map(({ id }) => id))) yield "a player has two parts";
  if (guesses.length > 12) yield "there are too many guesses";
  for (const [index, { value, feedback }] of guesses.entries()) {
    const isLast = index === guesses.length - 1;
    const truth = value < secret.value ? "low" : value > secret.value ? "high" : "correct";
    if (truth === "correct" && (feedback !== truth || !isLast || ended !== "hit"))
      yield "a hit was not announced";
    if (feedback ? (feedback !== truth) !== (index + 1 === lieAt) : !isLast)
      yield "an answer is false or missing";
  }
  if (guessers.some(({ call }: any) => call && !guesses[call - 1]?.feedback)) yield "a call is on no answer";
}

function* estimateFaults({ seats, reveals, order, authorId }: any) {
  if (!distinct(seats.map(({ id }) => id))) yield "a player has two seats";
  if (reveals.length > order.length) yield "there are too many questions";
  if (!distinct(reveals.map(({ question }) => question.number))) yield "a question is marked twice";
  for (const { question, truth, marks } of reveals) {
    const { kind, min, max, subjectId } = question;
    if (!distinct(marks.map(({ playerId }) => playerId))) yield "a player is marked twice";
    for (const { playerId, value, accuracy, backed } of marks) {
      if (backed !== undefined && !marks.some((other) => other.value === backed))
        yield "a bet is on no marker";
      if (value === undefined) continue;
      if (playerId === subjectId || (kind === "own" && playerId === authorId))
        yield "someone who knew has answered";
      const exact = Math.max(0, 100 - (400 * Math.abs(value - truth)) / (max - min));
      if (value < min || value > max || Math.abs(accuracy - exact) > 0.501)
        yield "an answer is marked wrongly";
    }
  }
}

function* targetFaults({ seats, tiles, best }: any) {
  if (!distinct(seats.map(({ id }) => id))) yield "a player has two seats";
  for (const { steps, value } of seats.flatMap(({ way }) => way ?? [])) {
    const left: number[] = [...tiles];
    for (const [a, sign, b] of steps) {
      for (const each of [a, b])
        if (!left.includes(each) || !left.splice(left.indexOf(each), 1)) yield "a tile is used twice";
      left.push({ "+": a + b, "-": a - b, "*": a * b, "/": a / b }[sign as string]!);
    }
    if (left.at(-1) !== value || !left.every((each) => each > 0 && Number.isInteger(each)))
      yield "a way is wrong";
    if (value === resultOf(best.at(-1)) && steps.length < best.length)
      yield "a way is shorter than the shortest";
  }
}

function* cluesFaults({ tables, ended }: any) {
  if (!distinct(tables.flatMap(({ members }) => members.map(({ id }) => id))))
    yield "a player is at two tables";
  for (const { members, puzzles, stage } of tables) {
    const present = members.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
    const isAtWork = !ended && stage === "solving" && present.length > 0;
    if (isAtWork && puzzles.at(-1).clues.some(({ playerId }) => !present.includes(playerId)))
      yield "nobody holds a clue";
    for (const { answers, secret, points } of puzzles)
      if (answers.length > 2 || (points ?? 0) !== ([3, 1][answers.indexOf(secret)] ?? 0))
        yield "a puzzle is marked wrongly";
  }
}

export function* faultsOf(room: RoomState, before: RoomState | undefined) {
  const { members, hostId, phase, round } = room;
  if (before && room.version <= before.version) yield "the version did not grow";
  if (!distinct(members.map(({ id }) => id))) yield "a member has two seats";
  const host = members.find(({ id }) => id === hostId);
  if (hostId !== "" && host?.role !== "player" && host?.role !== "spectator") yield "the host has no seat";
  for (const { servers, awaySince, kind } of members) {
    if (!distinct(servers)) yield "a server holds a member twice";
    if (kind === "person" && (awaySince === null) !== servers.length > 0) yield "presence contradicts itself";
  }
  if ((phase === "lobby") !== (round === null)) yield "the phase does not match the round";
  yield* matchFaults(room, before);
  if (!round) return;
  const plays = playsIn(round.play);
  const isOver = (play: any) =>
    room.game === "sum15" ? play.tables.every(({ outcome }: any) => outcome) : play.ended !== null;
  if (plays.every(isOver) !== (phase === "results")) yield "the phase does not match the play";
  if (!distinct((round.play as any).lanes?.map(({ id }) => id) ?? [])) yield "a player has two lanes";
  const faultsIn = {
    guess: raceFaults,
    sum15: tableFaults,
    bluff: bluffFaults,
    estimate: estimateFaults,
    target: targetFaults,
    clues: cluesFaults,
  }[room.game];
  for (const play of plays) yield* faultsIn(play);
}
