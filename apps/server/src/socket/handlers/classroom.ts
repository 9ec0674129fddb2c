// A teacher's switch for calm mode, and the life of a cover link.

import { accept, refuse } from "@numberhall/rules";
import { setCalm, tellOwnRooms } from "../../groups/calm.ts";
import { keyFrom } from "../../groups/codes.ts";
import { admitCover, coverUntil, endCover, makeCover } from "../../groups/cover.ts";
import type { GroupDraft } from "../../groups/group.ts";
import { link } from "../../groups/members.ts";
import { showCalm } from "../../groups/rooms.ts";
import { checkName } from "../../players/names.ts";
import { isPupil } from "../../players/profiles.ts";
import { inTurn, Refused, toTheEnd, unwrap, type Caller, type Handlers } from "./caller.ts";
import { changeAndShow, changeGroup, readGroup, secretsFor, showGroup, visit } from "./group-caller.ts";

/** A pupil's device would go on being the teacher's after the adult had walked away from it. */
const NOT_FOR_PUPILS = refuse("invalid_request", "error.group.coverPupil");

/** The class whose cover this key opens for the caller, and when that ends. */
async function coveredBy(
  { services, playerId }: Caller,
  id: string,
  key: string,
): Promise<{ draft: GroupDraft; until: number }> {
  const draft = await services.groups.records.open(id);
  const [until, member] = [unwrap(coverUntil(draft, key)), draft.member(playerId)];
  const isChild = member
    ? draft.policyFor(member).schoolRole === "pupil"
    : isPupil(await services.profiles.get(playerId));
  if (isChild) throw new Refused(NOT_FOR_PUPILS);
  return { draft, until };
}

export const CLASSROOM_HANDLERS = {
  async "group:set-calm"(caller, request) {
    const [{ services }, { id, calm, playerId }] = [caller, request];
    await changeGroup(caller, request, "teach", (draft) => setCalm(draft, calm, playerId));
    await readGroup(toTheEnd(caller), id, "teach", async (draft) => {
      unwrap(await showCalm(services.rooms, draft));
      for (const member of draft.group.members) {
        if (
          draft.policyFor(member).schoolRole !== "pupil" ||
          (playerId ?? member.playerId) !== member.playerId
        )
          continue;
        services.accounts.announce(member.playerId);
        unwrap(await tellOwnRooms(services, member.playerId));
        await services.turns.next();
      }
    });
    return showGroup(caller, id);
  },
  async "group:make-cover"(caller, request) {
    const coverKey = keyFrom(secretsFor(caller, request), "cover");
    const shown = await changeAndShow(caller, request, "teach", (draft) =>
      accept(makeCover(draft, coverKey, request.days)),
    );
    return { ...shown, coverKey };
  },
  "group:end-cover": (caller, request) =>
    changeAndShow(caller, request, "teach", (draft) => accept(endCover(draft))),
  async "group:peek-cover"(caller, { id, key }) {
    const { draft, until } = await coveredBy(caller, id, key);
    return { name: draft.group.name, until, isMember: draft.member(caller.playerId) !== undefined };
  },
  async "group:cover"(caller, { id, key, name: typed, requestId }) {
    const [{ groups, profiles, accounts, words }, { playerId }] = [caller.services, caller];
    await coveredBy(caller, id, key);
    const name = unwrap(checkName(typed, words.current));
    // Their departure from an earlier cover must not be taken back half done.
    unwrap(await groups.finishDepartures(id));
    const entered = await inTurn(caller, () =>
      groups.records.changeOnce({ id, playerId, requestId }, (draft) => {
        const until = coverUntil(draft, key);
        const admitted = until.ok ? admitCover(draft, playerId, name) : until;
        return admitted.ok ? link(profiles, playerId, draft) : admitted;
      }),
    );
    unwrap(entered);
    accounts.announce(playerId);
    return visit(caller, id);
  },
} satisfies Partial<Handlers>;
