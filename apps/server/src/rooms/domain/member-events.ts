import { LIMITS, type Role } from "@numberhall/protocol";
import {
  changeById,
  findById,
  isLevel,
  unknownEvent,
  type Calm,
  type Kind,
  type PersonCharacter,
  type TeamMember,
} from "@numberhall/rules";
import { areNamesakes } from "../../players/names.ts";
import { withinMemory } from "./departed.ts";
import { isSeated } from "./members.ts";
import type { Attendee } from "./results.ts";
import type { Member, RoomState, SchoolRole } from "./state.ts";
import { teamAtSeat } from "./teams.ts";

export type MemberEvent =
  | {
      type: "seat";
      id: string;
      name: string;
      kind: Kind;
      role: Role;
      character?: PersonCharacter;
      byHost?: boolean;
      schoolRole?: SchoolRole;
    }
  | { type: "screen"; id: string }
  | { type: "close-screens" }
  | { type: "calm"; calm: Calm | null; at: number }
  /** Without `until`, they cover the class no more. */
  | { type: "cover"; id: string; until?: number }
  | { type: "depart"; id: string; role: "left" | "removed" }
  | { type: "rename"; id: string; name: string; byHost: boolean }
  /** They chose this name somewhere else, at `namedAt`. */
  | { type: "follow-name"; id: string; name: string; namedAt: number }
  | { type: "character"; id: string; character: PersonCharacter }
  | { type: "teams"; moved: readonly TeamMember[] }
  | { type: "hold-name"; id: string; name: string; tag?: number }
  | { type: "walk-off" | "erase"; id: string }
  /** A server has gained its first connection of this member's, or lost its last. */
  | { type: "hold" | "release"; id: string; server: string }
  /** A server's lease has run out, so it holds nobody any more. */
  | { type: "lapse"; server: string };

/** The lowest number that tells this member from their namesakes; the first of a name has none. */
function tagFor({ members }: RoomState, id: string, name: string): number | undefined {
  const namesakes = members.filter(
    (other) => other.id !== id && isSeated(other) && areNamesakes(other.name, name),
  );
  const taken = new Set(namesakes.map((other) => other.tag ?? 1));
  let tag = 1;
  while (taken.has(tag)) tag++;
  return tag === 1 ? undefined : tag;
}

function chosenAt({ options }: RoomState, byHost: boolean | undefined, at: number): number {
  return byHost || options.names === "generated" ? 0 : at;
}

function renamed(room: RoomState, member: Member, name: string, namedAt: number): Member {
  const first = member.joinedAs ?? member.name;
  const joinedAs = first === name ? undefined : first;
  return { ...member, name, tag: tagFor(room, member.id, name), namedAt, joinedAs };
}

function seat(
  room: RoomState,
  { id, name, kind, role, character, byHost, schoolRole }: MemberEvent & { type: "seat" },
  at: number,
): Partial<RoomState> {
  const known = findById(room.members, id);
  const seatedAfter = room.roundsDealt;
  const teamId = role === "player" ? teamAtSeat(room, known) : known?.teamId;
  if (isSeated(known))
    return {
      members: changeById(room.members, id, (member) => ({ ...member, kind, role, teamId, seatedAfter })),
    };
  const earlier = known?.erased ? undefined : known;
  const first = earlier?.joinedAs ?? earlier?.name;
  const member: Member = {
    id,
    kind,
    name,
    tag: tagFor(room, id, name),
    character,
    namedAt: chosenAt(room, byHost ?? known?.namedByHost, at),
    namedByHost: byHost ?? known?.namedByHost,
    overruled: earlier?.overruled,
    held: earlier?.held,
    joinedAs: first === name ? undefined : first,
    joinedAt: earlier?.joinedAt ?? at,
    schoolRole,
    role,
    teamId,
    seatedAfter,
    servers: [],
    awaySince: isLevel(kind) ? null : at,
  };
  const members = [...room.members.filter((other) => other !== known), member];
  const usesAdmission = room.options.admitOne && !isLevel(kind) && id !== room.teacherId;
  return usesAdmission ? { members, options: { ...room.options, admitOne: false } } : { members };
}

function depart(
  room: RoomState,
  { id, role }: MemberEvent & { type: "depart" },
  at: number,
): Partial<RoomState> {
  const members = changeById(room.members, id, (member) => ({ ...member, role, servers: [], awaySince: at }));
  const without = (ids: readonly string[]): string[] => ids.filter((other) => other !== id);
  return {
    ...withinMemory({ ...room, members }),
    screenIds: without(room.screenIds),
    invite: room.invite && { ...room.invite, guestIds: without(room.invite.guestIds) },
  };
}

function released(member: Member, server: string, at: number): Member {
  if (!member.servers.includes(server)) return member;
  const servers = member.servers.filter((other) => other !== server);
  return { ...member, servers, awaySince: servers.length === 0 ? at : null };
}

const NAMELESS = { name: "", tag: undefined };

/** The room with no trace of a player's name. Their places and points stay, or everyone else's would change. */
function withoutNameOf(room: RoomState, id: string): Partial<RoomState> {
  const nameless = <T extends Attendee>(rows: readonly T[]): T[] =>
    rows.map((row) => (row.playerId === id ? { ...row, ...NAMELESS, joinedAs: undefined } : row));
  return {
    teacherId: room.teacherId === id ? "" : room.teacherId,
    members: changeById(room.members, id, (member) => ({
      ...member,
      ...NAMELESS,
      joinedAs: undefined,
      namedByHost: undefined,
      held: undefined,
      erased: true,
    })),
    match: {
      ...room.match,
      standings: changeById(room.match.standings, id, (total) => ({ ...total, ...NAMELESS })),
    },
    results: room.results.map((result) => ({
      ...result,
      players: nameless(result.players),
      absent: result.absent && nameless(result.absent),
    })),
    unrecorded: room.unrecorded.map((each) =>
      "score" in each && each.score.playerId === id ? { ...each, named: null } : each,
    ),
    remarks: room.remarks.filter((remark) => remark.id !== id),
  };
}

export function applyMemberEvent(room: RoomState, event: MemberEvent, at: number): Partial<RoomState> {
  const change = (id: string, changed: (member: Member) => Member): Partial<RoomState> => ({
    members: changeById(room.members, id, changed),
  });
  switch (event.type) {
    case "seat":
      return seat(room, event, at);
    case "screen":
      return { screenIds: [...room.screenIds.slice(1 - LIMITS.screens), event.id] };
    case "close-screens":
      return { screenIds: [] };
    case "calm":
      return { calm: event.calm, calmAt: event.at };
    case "cover": {
      const [{ id, until }, others] = [event, room.covers.filter((cover) => cover.id !== event.id)];
      return { covers: until === undefined ? others : [...others, { id, until }] };
    }
    case "depart":
      return depart(room, event, at);
    case "rename": {
      const { id, name, byHost } = event;
      return change(id, (member) => ({
        ...renamed(room, member, name, chosenAt(room, byHost, at)),
        namedByHost: byHost,
        held: byHost && id !== room.hostId ? undefined : member.held,
        overruled: member.overruled || chosenAt(room, byHost, at) === 0 || undefined,
      }));
    }
    case "follow-name":
      return change(event.id, (member) => renamed(room, member, event.name, event.namedAt));
    case "character":
      return change(event.id, (member) => ({ ...member, character: event.character }));
    case "teams":
      return {
        members: room.members.map((member) => {
          const moved = findById(event.moved, member.id);
          return moved ? { ...member, teamId: moved.teamId } : member;
        }),
      };
    case "hold-name":
      return change(event.id, (member) => ({
        ...member,
        held: { round: room.roundsDealt, name: event.name, tag: event.tag },
      }));
    case "erase":
      return withoutNameOf(room, event.id);
    case "walk-off":
      return change(event.id, (member) => ({ ...member, walkedOffAt: at }));
    case "hold":
      return change(event.id, (member) => ({
        ...member,
        servers: member.servers.concat(event.server),
        awaySince: null,
      }));
    case "release":
      return change(event.id, (member) => released(member, event.server, at));
    case "lapse":
      return { members: room.members.map((member) => released(member, event.server, at)) };
    default:
      return unknownEvent(event);
  }
}
