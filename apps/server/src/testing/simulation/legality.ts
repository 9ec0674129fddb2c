// What must hold in every stored room, worked out without the code that decides moves.

import type { RoomState } from "../../rooms/domain/state.ts";

const distinct = (items: readonly unknown[]) => new Set(items).size === items.length;

function hasFifteen(hand: number[]) {
  return hand.some((a, i) => hand.some((b, j) => j > i && hand.slice(j + 1).includes(15 - a - b)));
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

function* tableFaults({ tables, settings }: any) {
  for (const { picks, outcome } of tables) {
    if (!distinct(picks) || picks.some((value: number) => value < 1 || value > 9)) yield "a pick is illegal";
    if (picks.length === 9 && !outcome) yield "a full table has no outcome";
    const hands = (upTo: number) =>
      [0, 1].map((seat) => picks.slice(0, upTo).filter((_: number, turn: number) => turn % 2 === seat));
    if (settings.rule !== "three") continue;
    if (hands(-1).some(hasFifteen)) yield "a pick follows a win";
    if (hands(9).some(hasFifteen) !== (outcome?.how === "line")) yield "an outcome does not match the picks";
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
  if (!round) return;
  const play: any = round.play;
  const over = "racers" in play ? play.ended !== null : play.tables.every(({ outcome }: any) => outcome);
  if (over !== (phase === "results")) yield "the phase does not match the play";
  yield* "racers" in play ? raceFaults(play) : tableFaults(play);
}
