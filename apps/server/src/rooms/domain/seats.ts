import { LIMITS, type Parsed } from "@numberhall/protocol";
import {
  accept,
  findById,
  generateName,
  isLevel,
  refuse,
  type Decision,
  type Withdrawal,
} from "@numberhall/rules";
import { SEALED } from "./challenge.ts";
import type { Draft } from "./draft.ts";
import { checkName, standInName } from "../../players/names.ts";
import { endMatchIfRivalHasGone, resumeMatch } from "./match.ts";
import { isSeated, memberOf, membersAs, presentMembers, REMOVED, seatedMember } from "./members.ts";
import { startRound } from "./rounds.ts";
import { pairingOf, runningRound, type Member, type RoomState } from "./state.ts";

export const DONE = accept(undefined);

export function withdraw(draft: Draft, id: string, why: Withdrawal, by?: string): void {
  const round = runningRound(draft.room);
  if (round) draft.play(draft.game.withdraw(round.play, id, why, { at: draft.moment.now, by }));
  endMatchIfRivalHasGone(draft);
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
  const isIn = game.isIn(round.play, id);
  if (game.admit) {
    if (welcome || isIn) draft.play(game.admit(round.play, { id, kind: member.kind }, draft.moment));
  } else if (
    welcome &&
    !isIn &&
    game.pairing &&
    pairingOf(room.options) === "all" &&
    room.phase === "countdown"
  )
    draft.emit({ type: "pair", id });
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
  const { hostId, ownerId } = draft.room;
  if (id !== hostId && id !== ownerId) return;
  const { room } = draft;
  const heir =
    seatedMember(room, hostId) ??
    [...presentMembers(room), ...membersAs(room, "player"), ...membersAs(room, "spectator")].find(
      ({ kind }) => !isLevel(kind),
    );
  const heirId = heir?.id ?? "";
  draft.emit({
    type: "host",
    id: heirId,
    ownerId: id !== ownerId ? ownerId : heir?.kind === "person" ? heirId : "",
  });
}

export function checkSpace(room: RoomState, role: "player" | "spectator"): Decision<undefined> {
  const max = role === "player" ? LIMITS.players : LIMITS.spectators;
  return membersAs(room, role).length < max ? DONE : refuse("room_full", "error.room.full", { max, role });
}

/** Whether "Play with anyone" may send a stranger here. */
export function isWaiting(room: RoomState): boolean {
  // A bot would take the seat that the stranger came for.
  const hasBot = (): boolean => membersAs(room, "player").some(({ kind }) => isLevel(kind));
  return room.public && room.roundsDealt === 0 && !room.options.locked && !hasBot();
}

function nameFor(
  draft: Draft,
  known: Member | undefined,
  { name: typed, groupName }: Arrival,
): Decision<string> {
  if (known && (isSeated(known) || known.namedByHost)) return accept(known.name);
  if (draft.room.options.names === "generated") return accept(generateName(draft.moment.random));
  return groupName ? accept(groupName.name) : checkName(typed, draft.words);
}

/** Strangers have no host to wait for, and should not be matched with someone who has walked off. */
function startIfMatched(draft: Draft, newcomerId: string): void {
  for (const { id, awaySince } of membersAs(draft.room, "player")) {
    if (id !== newcomerId && awaySince !== null) depart(draft, id, "left");
  }
  if (membersAs(draft.room, "player").length >= 2) startRound(draft);
}

export interface Arrival extends Pick<Parsed<"room:join">, "name" | "as" | "bot" | "ifWaiting"> {
  /** In a group's room, their name in that group. A pupil's is `fixed`. */
  readonly groupName?: { readonly name: string; readonly fixed?: true; readonly teaches?: boolean };
}

export function join(draft: Draft, id: string, arrival: Arrival): Decision<undefined> {
  const { room } = draft;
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
    arrival.groupName?.teaches &&
    id !== room.teacherId &&
    seatedMember(room, room.teacherId)?.awaySince !== null;
  if (takesOver) draft.emit({ type: "teacher", id });
  if (takesOver && seated) draft.emit({ type: "host", id, ownerId: id });
  if (seated?.role === role && seated.kind === kind) return DONE;
  if (room.challenge && known) return SEALED;
  if (room.challenge && room.members.length > 0) return refuse("room_locked", "error.challenge.private");
  const teacherReturns = !seated && id === draft.room.teacherId;
  const isShut = room.options.locked && !room.options.admitOne && room.hostId !== "";
  if (!seated && isShut && !teacherReturns) return refuse("room_locked", "error.room.locked");
  const space = seated?.role === role ? DONE : checkSpace(room, role);
  if (!space.ok) return space;
  const name = nameFor(draft, known, arrival);
  if (!name.ok) return name;

  draft.emit({ type: "seat", id, name: name.value, kind, role, byHost: arrival.groupName?.fixed });
  const isTyped = room.options.names === "typed" && !arrival.groupName?.fixed && name.value !== known?.name;
  if (isTyped) holdName(draft, id, known ?? null);
  if (teacherReturns || !seatedMember(draft.room, room.hostId)) draft.emit({ type: "host", id, ownerId: id });
  if (room.options.classroom && room.members.length === 0) draft.emit({ type: "teacher", id });
  // Someone who turns out to be a script was dealt in as a person, so their win would wrongly be ranked.
  if (known && known.kind !== kind) withdraw(draft, id, "resigned");
  else if (role === "spectator") withdraw(draft, id, "left");
  else if (isWaiting(room)) startIfMatched(draft, id);
  else admit(draft, id);
  return DONE;
}
