// Format 3 keeps a room's code out of commitments, and has the match's plan seat the players. These are the changes
// to one room or one replay. Those that join several records up are in groups/format-3.

import { NEVER, STAMP_LENGTH, stampOf, type RecordChange } from "../store.ts";
import type { Migration } from "./migration.ts";

interface Member {
  id: string;
  kind: string;
  namedByHost?: boolean;
}

interface Play {
  code?: string;
  line?: string[];
}

interface Result {
  listed?: boolean;
  origin?: object;
  replay?: Play;
}

interface Room {
  code: string;
  game: string;
  group?: { kind: string } | null;
  members: Member[];
  round: { play: Play } | null;
  memory?: object | null;
  unrecorded?: unknown[];
}

type Event = { type: string; byHost?: boolean; round: { play: Play } } & Member;

/** Commitments that have been sent cover the room's code, so that stays their `proofId`. */
function withProofId({ code, ...play }: Play): object {
  return { ...play, proofId: code };
}

function roundOf({ play: { line, ...play }, ...round }: { play: Play }, code: string): object {
  return { ...round, proofId: code, line, play: withProofId(play) };
}

/** The code of a room that was off the boards was shown only to those who played there. */
export function resultInFormat3(stored: unknown): object {
  const result = stored as Result;
  if (!result.replay) return result;
  const isProofPrivate = (!result.listed && !result.origin) || undefined;
  return { ...result, isProofPrivate, replay: withProofId(result.replay) };
}

/** In a class's room, pupils were the ones who sat down under a given name. */
function schoolRoleIn({ group }: Room, isNameGiven: boolean | undefined): string | undefined {
  return group?.kind === "class" && isNameGiven ? "pupil" : undefined;
}

export const toFormat3: Migration = {
  to: 3,
  room(stored) {
    const room = stored as Room;
    return {
      ...room,
      members: room.members.map((member) => ({
        ...member,
        schoolRole: schoolRoleIn(room, member.namedByHost),
      })),
      round: room.round && roundOf(room.round, room.code),
      unrecorded: room.unrecorded?.map(resultInFormat3),
      ...(room.game === "sum15" && { memory: null, pasts: room.memory ?? {} }),
    };
  },
  event(stored, snapshot, earlier) {
    const [event, room] = [stored as Event, snapshot as Room];
    if (event.type === "deal") return { ...event, round: roundOf(event.round, room.code) };
    if (event.type === "seat") return { ...event, schoolRole: schoolRoleIn(room, event.byHost) };
    if (event.type !== "pair") return event;
    const seats = [...room.members, ...(earlier as Event[]).filter(({ type }) => type === "seat")];
    const { kind = "person" } = seats.findLast(({ id }) => id === event.id) ?? {};
    return { type: "play", event: { type: "enter", entrant: { id: event.id, kind } } };
  },
  replay: resultInFormat3,
};

/** Format 2 kept the operator's documents apart, each as a stamp and its JSON. */
export function documentAsRecord({ id, text }: { id: string; text: string }): RecordChange & { id: string } {
  const { format, ...value } = JSON.parse(text.slice(STAMP_LENGTH)) as { format: number };
  const parts = { document: JSON.stringify({ format: 3, value }) };
  return { id: `document:${id}`, after: null, revision: stampOf(text), dueAt: NEVER, parts };
}
