// What the handlers of a group's requests share. Each takes its turn, since its work grows with the group.

import type { Answer } from "@numberhall/protocol";
import { accept, DAY_MS, randomHex, type Decision } from "@numberhall/rules";
import { publishRankings } from "../../groups/boards.ts";
import { secretsOf, type Secrets } from "../../groups/codes.ts";
import { link, linkOf } from "../../groups/members.ts";
import { forgetOldWeeks } from "../../groups/progress.ts";
import type { GroupDraft } from "../../groups/records.ts";
import { forgetOldRounds } from "../../groups/rounds.ts";
import type { Member, Right } from "../../groups/state.ts";
import { viewsOf } from "../../groups/view.ts";
import type { Caller } from "./caller.ts";

interface InGroup {
  readonly id: string;
  readonly requestId?: string;
}

type Work<T> = (draft: GroupDraft, member: Member) => Decision<T> | Promise<Decision<T>>;

export function readGroup<T>(caller: Caller, id: string, right: Right, read: Work<T>): Promise<Decision<T>> {
  const { services, address, playerId } = caller;
  return services.turns.run(address, () => services.groups.records.readAs({ id, playerId }, right, read));
}

export function changeGroup(
  caller: Caller,
  { id, requestId }: InGroup,
  right: Right,
  change: Work<unknown>,
): Promise<Decision<unknown>> {
  const { services, address, playerId } = caller;
  return services.turns.run(address, () =>
    services.groups.records.changeAs({ id, playerId, requestId }, right, change),
  );
}

export async function showGroup(caller: Caller, id: string): Promise<Answer<"group:get">> {
  const view = await readGroup(caller, id, "member", async (draft, member) =>
    accept((await viewsOf(draft, caller.services.rooms.lease))(member)),
  );
  return view.ok ? { ok: true, group: view.value } : view;
}

/** Most requests change the group and answer with all of it. */
export async function changeAndShow(
  caller: Caller,
  request: InGroup,
  right: Right,
  change: Work<unknown>,
): Promise<Answer<"group:get">> {
  const changed = await changeGroup(caller, request, right, change);
  return changed.ok ? showGroup(caller, request.id) : changed;
}

/** Keeps the group from being deleted as unused, and mends what a crash may have left undone for this member. */
export async function noteVisit(caller: Caller, id: string): Promise<Decision<Member>> {
  const {
    services: { groups, profiles },
    playerId,
  } = caller;
  return readGroup(caller, id, "member", async ({ group }, member) => {
    if (group.openedAt + DAY_MS <= Date.now())
      await groups.records.change(id, async (draft) => {
        await forgetOldRounds(draft);
        await forgetOldWeeks(draft, caller.services.pages.today);
        return accept(draft.put("group", { ...draft.group, openedAt: Date.now() }));
      });
    await link(profiles, playerId, id, linkOf(group, member));
    await publishRankings(groups.records, profiles, playerId, [id]);
    return accept(member);
  });
}

export async function visit(caller: Caller, id: string): Promise<Answer<"group:get">> {
  const visited = await noteVisit(caller, id);
  return visited.ok ? showGroup(caller, id) : visited;
}

export function secretsFor({ token, services }: Caller, { id, requestId }: Partial<InGroup>): Secrets {
  return secretsOf(token, requestId ?? randomHex(services.random), id);
}
