// What the handlers of a group's requests share. Each takes its turn, since its work grows with the group.

import type { Answer, GroupRight } from "@numberhall/protocol";
import { accept, DAY_MS, randomHex, type Decision } from "@numberhall/rules";
import { secretsOf, type Secrets } from "../../groups/codes.ts";
import { asMember, type MembersWork } from "../../groups/group.ts";
import { forgetOldRounds } from "../../groups/history.ts";
import { link } from "../../groups/members.ts";
import { forgetOldWeeks } from "../../groups/progress.ts";
import { viewsOf } from "../../groups/view.ts";
import type { Caller } from "./caller.ts";

interface InGroup {
  readonly id: string;
  readonly requestId?: string;
}

export function readGroup<T>(
  caller: Caller,
  id: string,
  right: GroupRight,
  read: MembersWork<T>,
): Promise<Decision<T>> {
  const { services, address, playerId } = caller;
  return services.turns.run(address, async () =>
    asMember(playerId, right, read)(await services.groups.records.open(id)),
  );
}

export function changeGroup(
  { services, address, playerId }: Caller,
  { id, requestId }: InGroup,
  right: GroupRight,
  change: MembersWork<unknown>,
): Promise<Decision<unknown>> {
  return services.turns.run(address, () =>
    services.groups.records.changeOnce({ id, playerId, requestId }, asMember(playerId, right, change)),
  );
}

export async function showGroup(caller: Caller, id: string): Promise<Answer<"group:get">> {
  const view = await readGroup(caller, id, "view", async (draft, member) =>
    accept((await viewsOf(draft, caller.services.rooms.lease))(member)),
  );
  return view.ok ? { ok: true, group: view.value } : view;
}

/** Most requests change the group and answer with all of it. Anyone who has gone is out of its rooms by then. */
export async function changeAndShow(
  caller: Caller,
  request: InGroup,
  right: GroupRight,
  change: MembersWork<unknown>,
): Promise<Answer<"group:get">> {
  return showAfter(caller, request.id, await changeGroup(caller, request, right, change));
}

export async function showAfter(
  caller: Caller,
  id: string,
  changed: Decision<unknown>,
): Promise<Answer<"group:get">> {
  const finished = changed.ok ? await caller.services.groups.finishDepartures(id) : changed;
  return finished.ok ? showGroup(caller, id) : finished;
}

/** Keeps the group from being deleted as unused, and mends what a crash may have left undone for this member. */
export function noteVisit(caller: Caller, id: string): Promise<Decision<unknown>> {
  const [{ groups, profiles, pages }, { playerId }] = [caller.services, caller];
  const renew = asMember(playerId, "view", async (draft) => {
    await forgetOldRounds(draft);
    await forgetOldWeeks(draft, pages.today);
    return accept(draft.update({ openedAt: Date.now() }));
  });
  return readGroup(caller, id, "view", async (draft) => {
    if (draft.group.openedAt + DAY_MS <= Date.now()) await groups.records.change(id, renew);
    await link(profiles, playerId, draft);
    return accept(await groups.publishRankings(playerId, [id]));
  });
}

export async function visit(caller: Caller, id: string): Promise<Answer<"group:get">> {
  const visited = await noteVisit(caller, id);
  return visited.ok ? showGroup(caller, id) : visited;
}

export function secretsFor({ token, services }: Caller, { id, requestId }: Partial<InGroup>): Secrets {
  return secretsOf(token, requestId ?? randomHex(services.random), id);
}
