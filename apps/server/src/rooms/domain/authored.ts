// A setting that a host wrote, such as questions with their answers. The room keeps it, and only its author is ever sent it.

import { AUTHORED, authoredTexts, DONE, refuse, type AnyGame, type Decision } from "@numberhall/rules";
import { isRefused } from "../../players/names.ts";
import type { Draft } from "./draft.ts";
import { policyOf } from "./policy.ts";
import type { Member, RoomState, Setup } from "./state.ts";

const NOTHING = {};

/** The authored setting by itself, if the room has one. */
function authoredPart({ settings }: Setup): Partial<AnyGame["settings"]> {
  return AUTHORED in settings ? { [AUTHORED]: settings[AUTHORED] } : NOTHING;
}

export function settingsForAll({ settings }: RoomState): AnyGame["settings"] {
  if (!(AUTHORED in settings)) return settings;
  const { [AUTHORED]: _authored, ...others } = settings;
  return others;
}

export function settingsOnlyFor(room: RoomState, viewerId: string): Partial<AnyGame["settings"]> {
  return viewerId !== "" && viewerId === room.authorId ? authoredPart(room) : NOTHING;
}

/** Another host cannot send back what they were never sent, so for them leaving it out keeps it. */
export function withAuthored(room: RoomState, hostId: string, settings: object): object {
  return hostId === room.authorId ? settings : { ...authoredPart(room), ...settings };
}

/** Makes this member the author of the room's settings, if they `gave` the authored one. */
export function claimAuthored(
  draft: Draft,
  member: Member,
  gave: object = draft.room.settings,
): Decision<undefined> {
  if (!(AUTHORED in gave)) return DONE;
  const { room } = draft;
  const isFiltered = policyOf(room).whyNot(member, "skip-filter") !== null;
  const text = authoredTexts(room.settings).find((each) => isRefused(each, draft.words, isFiltered));
  if (text !== undefined) return refuse("invalid_request", "error.round.reword", { text });
  if (member.id !== room.authorId) draft.emit({ type: "author", id: member.id });
  return DONE;
}
