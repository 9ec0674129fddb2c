// What the handlers of a group's requests share. Each takes its turn, since its work grows with the group.

import type { Fields, GroupRight } from "@numberhall/protocol";
import { accept, DAY_MS, randomHex, refuse } from "@numberhall/rules";
import { secretsOf, type Secrets } from "../../groups/codes.ts";
import { EXTENT } from "../../groups/extent.ts";
import { beginNotice } from "../../groups/forgetting.ts";
import { asMember, type GroupDraft, type Member, type MembersWork } from "../../groups/group.ts";
import { link } from "../../groups/members.ts";
import { viewsOf } from "../../groups/view.ts";
import { inTurn, Refused, unwrap, type Caller, type InTurn } from "./caller.ts";

interface InGroup {
  readonly id: string;
  readonly requestId?: string;
}

export type Reading<T> = (draft: GroupDraft, member: Member) => Promise<T> | T;

export function readGroup<T>(caller: InTurn, id: string, right: GroupRight, read: Reading<T>): Promise<T> {
  const ifAllowed = asMember(caller.playerId, right, async (draft, member) =>
    accept(await read(draft, member)),
  );
  return inTurn(caller, async () => unwrap(await ifAllowed(await caller.services.groups.records.open(id))));
}

/** Friends may `host` too, and have no lessons. */
export function checkIsClass(draft: GroupDraft, member: Member): void {
  if (!draft.policyFor(member).schoolRole)
    throw new Refused(refuse("invalid_request", "error.group.notClass"));
}

export async function changeGroup(
  caller: InTurn,
  { id, requestId }: InGroup,
  right: GroupRight,
  change: MembersWork<unknown>,
): Promise<void> {
  const [{ records }, { playerId }] = [caller.services.groups, caller];
  const ifAllowed = asMember(playerId, right, change);
  unwrap(await inTurn(caller, () => records.changeOnce({ id, playerId, requestId }, ifAllowed)));
}

export function showGroup(caller: Caller, id: string): Promise<Fields<"group:get">> {
  return readGroup(caller, id, "view", async (draft, member) => ({
    group: (await viewsOf(draft, caller.services.rooms.lease))(member),
  }));
}

/** Most requests change the group and answer with all of it. Anyone who has gone is out of its rooms by then. */
export async function changeAndShow(
  caller: Caller,
  request: InGroup,
  right: GroupRight,
  change: MembersWork<unknown>,
): Promise<Fields<"group:get">> {
  await changeGroup(caller, request, right, change);
  unwrap(await caller.services.groups.finishDepartures(request.id));
  return showGroup(caller, request.id);
}

/** Keeps the group from being deleted as unused, and mends what a crash may have left undone for this member. */
export function noteVisit(caller: Caller, id: string): Promise<void> {
  const [{ groups, profiles }, { playerId }] = [caller.services, caller];
  const renew = asMember(playerId, "view", (draft) => accept(draft.update({ openedAt: Date.now() })));
  return readGroup(caller, id, "view", async (draft, member) => {
    const { excess, excessUntil } = draft.peek(EXTENT);
    if (member.owner && excess && !excessUntil) await beginNotice(groups.records, id);
    void groups.tidy(draft);
    if (draft.group.openedAt + DAY_MS <= Date.now()) {
      for (const each of draft.group.members) if (each.owner) await groups.libraries.renew(each.playerId);
      await groups.records.change(id, renew);
    }
    await link(profiles, playerId, draft);
    await groups.publishRankings(playerId, [id]);
  });
}

export async function visit(caller: Caller, id: string): Promise<Fields<"group:get">> {
  await noteVisit(caller, id);
  return showGroup(caller, id);
}

export function secretsFor({ token, services }: Caller, { id, requestId }: Partial<InGroup>): Secrets {
  return secretsOf(token, requestId ?? randomHex(services.random), id);
}
