// What must hold of a match from one stored room to the next, worked out without the code that plans it.

import { rulesIn, runningRound, type RoomState } from "../../rooms/domain/state.ts";
import { teamFaults } from "./team-faults.ts";

const resultsOf = ({ results, match }: RoomState) =>
  results.filter((each) => each.match?.number === match.number);

/** With what the running round has earned so far, as the screens show it. */
function pointsIn(room: RoomState, id: string) {
  const round = room.match.kinds ? null : runningRound(room);
  const earned = room.match.standings.find((total) => total.id === id)?.points ?? 0;
  const views = round && rulesIn(room).views(round.play);
  return earned + ((room.lesson?.points ? views?.credit?.(id) : views?.points(id)) ?? 0);
}

function isPlayer({ members }: RoomState, id: string) {
  return members.some((member) => member.id === id && member.role === "player");
}

function isDuelOver(room: RoomState) {
  const { game, match, options } = room;
  const rivals = resultsOf(room).at(-1)!.players;
  if (game !== "sum15" || rivals.length > 2) return false;
  if (options.pairing !== "all" && rivals.some(({ playerId }) => !isPlayer(room, playerId)))
    return options.pairing === "one" || match.standings.length === 2;
  const [first, second, third] = match.standings;
  return !third && first.points - (second?.points ?? 0) > 2 * (options.rounds - match.round);
}

/** How often each of those who played every round has kept the secret. */
function turnsOfStayers(room: RoomState) {
  const results = resultsOf(room);
  const parts = results.flatMap(({ players }) => players);
  return room.match.standings.flatMap(({ id }) => {
    const own = parts.filter(({ playerId }) => playerId === id);
    const { role, awaySince, seatedAfter } = room.members.find((each) => each.id === id) ?? {};
    // Someone who took their seat during the last round has been in it, and in no deal since.
    // The same goes for someone who was away when the only round was dealt, and woke during it.
    const stayed =
      (results.length > 1 || room.match.rota?.ids.includes(id)) &&
      own.length === results.length &&
      role === "player" &&
      awaySince === null &&
      seatedAfter < room.roundsDealt;
    return stayed ? [own.filter(({ hadTurn }) => hadTurn).length] : [];
  });
}

/** `byHost` says that the host has ended the match, or changed its rules along the way. */
export function* matchFaults(room: RoomState, before: RoomState | undefined, byHost = false) {
  const { match, options, settings } = room;
  yield* teamFaults(room, before);
  if (match.round === 0 || room.challenge) return;
  const parts = resultsOf(room).flatMap(({ players }) => players);
  for (const { id, points } of match.standings) {
    const sum = parts.reduce((total, part) => total + (part.playerId === id ? part.points : 0), 0);
    if (points !== sum) yield "the standings disagree with the results";
  }
  if (parts.some(({ incomplete, points }) => incomplete === "unplayed" && points > 0))
    yield "a round that was not played earned points";
  if (before?.match.number !== match.number || before.match.round === 0) return;
  if (room.members.some(({ id }) => pointsIn(room, id) < pointsIn(before, id))) yield "points have fallen";
  if (!match.over || before.match.over || byHost) return;
  if (
    "keeper" in settings &&
    settings.keeper === "turns" &&
    (settings.turns || options.rounds > 1) &&
    !match.kinds
  ) {
    const turns = turnsOfStayers(room);
    if (new Set(turns).size > 1 || turns.includes(0)) yield "those who stayed had unequal turns";
  } else if (match.round < options.rounds && !isDuelOver(room)) yield "a match ended before its plan did";
}
