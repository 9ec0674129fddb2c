import { LIMITS, type Parsed } from "@numberhall/protocol";
import {
  accept,
  DONE,
  findById,
  generateNameAmong,
  isLevel,
  refuse,
  type Decision,
  type Withdrawal,
} from "@numberhall/rules";
import { checkName, standInName } from "../../players/names.ts";
import { claimAuthored } from "./authored.ts";
import { noteClassCalm, noteOwnCalm, type ClassCalm } from "./calm.ts";
import { charactersFor, dealCharacter } from "./characters.ts";
import { checkMemory } from "./departed.ts";
import type { Draft } from "./draft.ts";
import { isSeated, memberOf, membersAs, presentMembers, REMOVED, seatedMember, viewerOf } from "./members.ts";
import { policyOf, SEALED } from "./policy.ts";
import { endMatchIfDone, resumeMatch, startRound } from "./rounds.ts";
import { playedPlanOf, runningRound, type Member, type RoomState, type SchoolRole } from "./state.ts";
import { teamInRound } from "./teams.ts";

const LOCKED = refuse("room_locked", "error.room.locked");
export const PRIVATE = refuse("room_locked", "error.challenge.private");

export function withdraw(draft: Draft, id: string, why: Withdrawal, by?: string): void {
  const round = runningRound(draft.room);
  if (round) draft.play(draft.game.withdraw(round.play, id, why, { at: draft.gameMoment.now, by }));
  endMatchIfDone(draft);
}

/** Lets a player into the running round, or back into it, if the room and the game allow. */
export function admit(draft: Draft, id: string): void {
  const { room, game } = draft;
  const [round, member] = [runningRound(room), seatedMember(room, id)];
  if (!round || !member) return;
  // A host who only watches may have been dealt a part, and can come back to that.
  if (member.role === "spectator" && member.seatedAfter >= round.number) return;
  const welcome =
    member.role === "player" &&
    !round.practice &&
    (room.options.lateJoin || member.seatedAfter < round.number);
  // In a game for pairs, only a plan that seats everyone has a place for one more.
  const hasPlace = !game.match.pairs || playedPlanOf(room).seating === "all";
  const isOnSide = (other: string): boolean =>
    teamInRound(room, round, other) === teamInRound(room, round, id);
  if ((welcome && hasPlace) || game.isIn(round.play, id))
    draft.play(game.admit(round.play, { id, kind: member.kind }, draft.gameMoment, isOnSide));
}

/** Call it before a player's own choice of name. Once someone knows the secret, a new name could give it away. */
export function holdName(
  draft: Draft,
  id: string,
  shown: Member | null | undefined = findById(draft.room.members, id),
): void {
  const round = runningRound(draft.room);
  if (
    round &&
    findById(draft.room.members, id)?.held?.round !== round.number &&
    draft.game.isSecretKnown?.(round.play)
  )
    draft.emit({ type: "hold-name", id, name: shown?.name || standInName(id), tag: shown?.tag });
}

/** Records whether a server holds a connection of this member's. */
export function setPresence(draft: Draft, id: string, server: string, held: boolean): void {
  const member = draft.state && !draft.state.expired && seatedMember(draft.state, id);
  if (!member || member.servers.includes(server) === held) return;
  draft.emit({ type: held ? "hold" : "release", id, server });
  if (!held) return;
  const { hostId, ownerId } = draft.room;
  // A script that only inherited the role holds it until a person comes.
  const relieves =
    member.kind === "person" && hostId !== ownerId && seatedMember(draft.room, hostId)?.kind === "script";
  if (hostId !== id && (ownerId === id || relieves)) draft.emit({ type: "host", id, ownerId: ownerId || id });
  admit(draft, id);
  if (member.role === "player") resumeMatch(draft);
}

/** Tells the room that a member's connection is about to end on purpose, so that no round waits for them. */
export function walkOff(draft: Draft, id: string): void {
  if (memberOf(draft.state, id).ok) draft.emit({ type: "walk-off", id });
}

export function depart(draft: Draft, id: string, role: "left" | "removed"): void {
  draft.emit({ type: "depart", id, role });
  withdraw(draft, id, role, role === "removed" ? draft.room.hostId : undefined);
  // Only their class's clocks are longer without them.
  if (!policyOf(draft.room).followsRoster) noteOwnCalm(draft, id, false);
  const { hostId, ownerId } = draft.room;
  if (id !== hostId && id !== ownerId) return;
  const { room } = draft;
  const next =
    seatedMember(room, hostId) ??
    [...presentMembers(room), ...membersAs(room, "player"), ...membersAs(room, "spectator")].find(
      ({ kind, schoolRole }) => !isLevel(kind) && policyOf(room).mayInherit(schoolRole),
    );
  const nextId = next?.id ?? "";
  draft.emit({
    type: "host",
    id: nextId,
    ownerId: id !== ownerId ? ownerId : next?.kind === "person" ? nextId : "",
  });
}

/** For someone who is in the room's group no more. If they came back as a pupil, the room must not take them for its teacher. */
export function shutOut(draft: Draft, id: string, role: "left" | "removed"): void {
  const wasTeacher = draft.room.teacherId === id;
  if (wasTeacher) draft.emit({ type: "teacher", id: "" });
  if (viewerOf(draft.room, id, false).ok) depart(draft, id, role);
  const host = seatedMember(draft.room, draft.room.hostId);
  if (wasTeacher && host?.schoolRole === "teacher") draft.emit({ type: "teacher", id: host.id });
  if (findById(draft.room.covers, id)) draft.emit({ type: "cover", id });
}

export function checkSpace(
  room: RoomState,
  role: "player" | "spectator",
  known?: Member,
): Decision<undefined> {
  const max = role === "player" ? LIMITS.players : LIMITS.spectators;
  if (membersAs(room, role).length >= max) return refuse("room_full", "error.room.full", { max, role });
  return known ? DONE : checkMemory(room);
}

/** Whether "Play with anyone" may send a stranger here. */
export function isWaiting(room: RoomState): boolean {
  // A bot would take the seat that the stranger came for.
  const hasBot = (): boolean => membersAs(room, "player").some(({ kind }) => isLevel(kind));
  return room.public && room.roundsDealt === 0 && !room.options.locked && !hasBot();
}

function nameAtSeat(draft: Draft, id: string, { name, seat }: Arrival): Decision<string> {
  const known = findById(draft.room.members, id);
  if (known && (isSeated(known) || known.namedByHost)) return accept(known.name);
  if (draft.room.options.names === "generated")
    return accept(generateNameAmong(charactersFor(draft.room, id), draft.moment.random));
  return seat?.name === undefined ? checkName(name, draft.words) : accept(seat.name);
}

/** Strangers have no host to wait for, and should not be matched with someone who has walked off. */
function startIfMatched(draft: Draft, newcomerId: string): void {
  for (const { id, awaySince } of membersAs(draft.room, "player")) {
    if (id !== newcomerId && awaySince !== null) depart(draft, id, "left");
  }
  if (membersAs(draft.room, "player").length >= 2) startRound(draft);
}

/** What the server knows of someone who arrives, whatever they say. */
export interface Seat {
  /** It takes the place of the one that they typed. */
  readonly name?: string;
  /** They did not choose that name, and cannot change it. */
  readonly isNameGiven?: true;
  readonly schoolRole?: SchoolRole;
  /** Set for an adult who only covers the class. */
  readonly coverUntil?: number;
  readonly isCalm?: boolean;
  /** Set in a room of their class's. */
  readonly classCalm?: ClassCalm;
}

export interface Arrival extends Pick<Parsed<"room:join">, "name" | "as" | "bot" | "ifWaiting"> {
  readonly seat?: Seat;
}

function isShut({ options, hostId }: RoomState): boolean {
  return options.locked && !options.admitOne && hostId !== "";
}

/** A screen takes no seat, so nothing counts it, waits for it or hands it the room. */
function addScreen(draft: Draft, id: string): Decision<undefined> {
  const { room } = draft;
  if (room.screenIds.includes(id)) return DONE;
  if (findById(room.members, id)?.role === "removed") return REMOVED;
  if (room.challenge) return PRIVATE;
  if (isShut(room) && !seatedMember(room, id) && id !== room.teacherId) return LOCKED;
  draft.emit({ type: "screen", id });
  return DONE;
}

function noteSeat(draft: Draft, id: string, { coverUntil: until, classCalm, isCalm }: Seat): void {
  const { covers, challenge } = draft.room;
  if (findById(covers, id)?.until !== until) draft.emit({ type: "cover", id, until });
  if (classCalm && !challenge) noteClassCalm(draft, classCalm);
  else if (challenge || !policyOf(draft.room).followsRoster) noteOwnCalm(draft, id, isCalm ?? false);
}

export function join(draft: Draft, id: string, arrival: Arrival): Decision<undefined> {
  noteSeat(draft, id, arrival.seat ?? {});
  if (arrival.as === "screen") return addScreen(draft, id);
  const { room } = draft;
  const { isNameGiven, schoolRole } = arrival.seat ?? {};
  const known = findById(room.members, id);
  const seated = seatedMember(room, id);
  const role = arrival.as ?? seated?.role ?? "player";
  const kind = arrival.bot ? "script" : (known?.kind ?? "person");
  if (!seated && arrival.ifWaiting && (known?.role === "removed" || !isWaiting(room))) {
    return refuse("wrong_phase", "error.room.justStarted");
  }
  if (known?.role === "removed") return REMOVED;
  // Any of a class's teachers can take over from one who is not here.
  const takesOver =
    schoolRole === "teacher" &&
    id !== room.teacherId &&
    seatedMember(room, room.teacherId)?.awaySince !== null;
  if (takesOver) draft.emit({ type: "teacher", id });
  if (takesOver && seated) draft.emit({ type: "host", id, ownerId: id });
  if (seated?.role === role && seated.kind === kind) return DONE;
  if (room.challenge && known) return SEALED;
  if (room.challenge && room.members.length > 0) return PRIVATE;
  const teacherReturns = !seated && id === draft.room.teacherId;
  if (!seated && isShut(room) && !teacherReturns) return LOCKED;
  const space = seated?.role === role ? DONE : checkSpace(room, role, known);
  if (!space.ok) return space;
  const name = nameAtSeat(draft, id, arrival);
  if (!name.ok) return name;

  const character = seated || kind !== "person" ? undefined : dealCharacter(room, id, name.value);
  draft.emit({ type: "seat", id, name: name.value, kind, role, character, byHost: isNameGiven, schoolRole });
  const isTyped = room.options.names === "typed" && !isNameGiven && name.value !== known?.name;
  if (isTyped) holdName(draft, id, known ?? null);
  const inherits = !seatedMember(draft.room, room.hostId) && policyOf(draft.room).mayInherit(schoolRole);
  if (teacherReturns || inherits) draft.emit({ type: "host", id, ownerId: id });
  if (room.members.length === 0 && policyOf(room).needsTeacher) draft.emit({ type: "teacher", id });
  // A lesson may be run by someone who did not write its questions.
  const maker = room.members.length === 0 && !room.lesson && seatedMember(draft.room, id);
  const claimed = maker ? claimAuthored(draft, maker) : DONE;
  if (!claimed.ok) return claimed;
  // Someone who turns out to be a script was dealt in as a person, so their win would wrongly be ranked.
  if (known && known.kind !== kind) withdraw(draft, id, "resigned");
  else if (role === "spectator") withdraw(draft, id, "left");
  else if (isWaiting(room)) startIfMatched(draft, id);
  else admit(draft, id);
  return DONE;
}
