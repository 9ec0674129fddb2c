import { GROUP_LIMITS, type Card, type Fields, type Parsed } from "@numberhall/protocol";
import { accept, DONE, refuse, type Decision, type Refusal } from "@numberhall/rules";
import {
  hashOfKey,
  inviteCodeFrom,
  inviteId,
  isOwnerKey,
  ownerKeyFrom,
  type Secrets,
} from "../../groups/codes.ts";
import { endCover } from "../../groups/cover.ts";
import { NO_SUCH_MEMBER, type GroupDraft, type Member } from "../../groups/group.ts";
import { deleteGroup, depart, LINKING_MS, setDevices, unlink } from "../../groups/members.ts";
import { progressFor, progressOf } from "../../groups/progress-view.ts";
import { reviewFor, roundsPlayedBy } from "../../groups/progress.ts";
import type { TeachersRequest } from "../../groups/pupils.ts";
import { showName } from "../../groups/rooms.ts";
import { closeSeason, rivalsOf } from "../../groups/season.ts";
import { liveRooms } from "../../groups/view.ts";
import { checkGivenName, checkName, checkTitle } from "../../players/names.ts";
import { decisionOf, inTurn, Refused, toTheEnd, unwrap, type Caller, type Handlers } from "./caller.ts";
import {
  changeAndShow,
  changeGroup,
  noteVisit,
  readGroup,
  secretsFor,
  showGroup,
  visit,
  type Reading,
} from "./group-caller.ts";

async function groupsOf({ services, playerId }: Caller): Promise<Fields<"group:list">> {
  const groups: Fields<"group:list">["groups"] = [];
  for (const { id } of (await services.profiles.get(playerId)).groups ?? []) {
    const draft = await services.groups.records.open(id);
    const { name, kind } = draft.group;
    const [member, live] = [draft.member(playerId), liveRooms(draft, services.rooms.lease).length > 0];
    if (member) groups.push({ id, name, kind, live, may: draft.policyFor(member).may });
    else await unlink(services.profiles, playerId, id, Date.now() - LINKING_MS);
    await services.turns.next();
  }
  return { groups };
}

/** Whoever had the owner's link could otherwise stay, or come back, as an owner's other browser or by a cover link of their own. */
function replaceOwnerKey(draft: GroupDraft, ownerKey: string, callerId: string): void {
  draft.update({ ownerKeyHash: hashOfKey(ownerKey) });
  endCover(draft);
  for (const member of draft.group.members) {
    const kept = member.deviceIds?.filter((id) => id === callerId);
    if (kept) setDevices(draft, member, kept);
  }
}

/** Only a new link makes it safe to forget who was removed. */
async function replaceInvite(
  { services }: Caller,
  draft: GroupDraft,
  secrets: Secrets,
  removed: string[] = [],
): Promise<void> {
  const code = inviteCodeFrom(secrets);
  await services.groups.codes.write(inviteId(code), { groupId: draft.id });
  draft.update({ code, removed });
}

function printCards(
  caller: Caller,
  request: { id: string; requestId?: string },
  print: (request: TeachersRequest) => Promise<Decision<Card[]>>,
): Promise<Fields<"group:add-pupils">> {
  const [{ id, requestId }, { playerId, limits, address }] = [request, caller];
  const takeAllowance = (cards: number, forNewPupils: boolean): Refusal | null =>
    limits.takeMembers(address, cards, forNewPupils);
  const asked = { id, requestId, playerId, secrets: secretsFor(caller, request), takeAllowance };
  return readGroup(caller, id, "teach", async () => ({ cards: unwrap(await print(asked)) }));
}

function memberIn(draft: GroupDraft, playerId: string): Member {
  const member = draft.member(playerId);
  if (!member) throw new Refused(NO_SUCH_MEMBER);
  return member;
}

/** A pupil may ask only about themselves. */
function readPupil<T>(
  caller: Caller,
  { id, playerId }: Parsed<"group:rounds">,
  read: Reading<T>,
): Promise<T> {
  const right = playerId === caller.playerId ? "view" : "teach";
  return readGroup(caller, id, right, (draft) => read(draft, memberIn(draft, playerId)));
}

export const GROUP_HANDLERS = {
  "group:list": (caller) => inTurn(caller, () => groupsOf(caller)),
  "group:get": (caller, { id }) => visit(caller, id),
  async "group:watch"(caller, { id }) {
    const { groupWatchers, monitor } = caller.services;
    // The visit is first in the caller's turns, so nothing is awaited between the view and the answer.
    const visited = decisionOf(noteVisit(caller, id)).catch((error: unknown) => monitor.failed(error));
    const [view] = await Promise.all([groupWatchers.watchPage(caller, id), visited]);
    return { group: unwrap(view) };
  },
  "group:unwatch": (caller) => caller.services.groupWatchers.unwatch(caller, "page"),
  // A pupil could read a whole ranking of the class out of these.
  "group:rivals": (caller, { id, playerId = caller.playerId }) =>
    readGroup(caller, id, "organise", async (draft) => ({
      rivals: await rivalsOf(draft, memberIn(draft, playerId)),
    })),
  async "group:rename"(caller, request) {
    const [{ words, rooms, accounts }, { playerId }] = [caller.services, request];
    await changeGroup(caller, request, "manage", (draft, owner) => {
      if (playerId === undefined) {
        const name = checkTitle(request.name, words.current);
        return name.ok ? accept(draft.update({ name: name.value })) : name;
      }
      // A name among friends can reach the public boards, and one on a class's list cannot.
      const check = draft.policyFor(owner).may.includes("teach") ? checkGivenName : checkName;
      const [member, name] = [draft.member(playerId), check(request.name, words.current)];
      if (!member) return NO_SUCH_MEMBER;
      return name.ok ? accept(draft.updateMember(member, { name: name.value })) : name;
    });
    if (playerId === undefined) return showGroup(caller, request.id);
    accounts.announce(playerId);
    await readGroup(toTheEnd(caller), request.id, "manage", async (draft) => {
      const member = draft.member(playerId);
      if (member) unwrap(await showName(rooms, draft, member));
    });
    return showGroup(caller, request.id);
  },
  async "group:replace-link"(caller, request) {
    const secrets = secretsFor(caller, request);
    const ownerKey = ownerKeyFrom(secrets);
    const shown = await changeAndShow(caller, request, "manage", async (draft) => {
      if (request.link === "owner") return accept(replaceOwnerKey(draft, ownerKey, caller.playerId));
      return accept(await replaceInvite(caller, draft, secrets));
    });
    return request.link === "owner" ? { ...shown, ownerKey } : shown;
  },
  "group:close-season": (caller, request) =>
    changeAndShow(caller, request, "manage", (draft) => closeSeason(draft, request.forget)),
  async "group:leave"(caller, request) {
    await changeGroup(caller, request, "view", async (draft, member) => {
      if (member.card) return refuse("not_host", "error.group.cardLeaves");
      if (member.owner && !draft.group.members.some((other) => other.owner && other !== member))
        return refuse("invalid_request", "error.group.lastOwner");
      return accept(await depart(draft, member, "left"));
    });
    unwrap(await caller.services.groups.finishDepartures(request.id));
  },
  async "group:remove"(caller, request) {
    const secrets = secretsFor(caller, request);
    const ownerKey = ownerKeyFrom(secrets);
    const shown = await changeAndShow(caller, request, "manage", async (draft, owner) => {
      const member = draft.member(request.playerId);
      if (member === owner) return refuse("invalid_request", "error.group.removingSelf");
      if (!member) return NO_SUCH_MEMBER;
      await depart(draft, member, "removed");
      // They still have the link that let them in, and could open it on another device.
      if (member.owner) replaceOwnerKey(draft, ownerKey, caller.playerId);
      if (member.cover) endCover(draft);
      const { removed } = draft.group;
      if (removed.length > GROUP_LIMITS.removed)
        await replaceInvite(caller, draft, secrets, removed.slice(-GROUP_LIMITS.removed / 2));
      return DONE;
    });
    const { group } = await caller.services.groups.records.open(request.id);
    return isOwnerKey(group, ownerKey) ? { ...shown, ownerKey } : shown;
  },
  async "group:delete"(caller, request) {
    await changeGroup(caller, request, "manage", (draft) => accept(deleteGroup(draft)));
    caller.services.groups.finishLater(request.id);
  },

  // Only a class has these: its pupils and their cards, and its pupils' progress.
  "group:add-pupils": (caller, request) =>
    printCards(caller, request, (asked) => caller.services.pupils.add(asked, request.names)),
  "group:replace-cards": (caller, request) =>
    printCards(caller, request, (asked) => caller.services.pupils.replaceCards(asked, request.playerIds)),
  async "group:move-pupils"(caller, request) {
    const { pupils, groups } = caller.services;
    unwrap(await readGroup(caller, request.id, "teach", () => pupils.move(caller.playerId, request)));
    unwrap(await groups.finishDepartures(request.id));
    return showGroup(caller, request.id);
  },
  "group:progress": (caller, { id }) =>
    readGroup(caller, id, "track", async (draft, viewer) => ({
      progress: await progressFor(draft, viewer, caller.services.pages.today),
    })),
  "group:rounds": (caller, request) =>
    readPupil(caller, request, async (draft, pupil) => ({
      ...(await roundsPlayedBy(draft, pupil, request, caller.services.turns.next)),
      progress: await progressOf(
        draft,
        memberIn(draft, caller.playerId),
        [pupil],
        caller.services.pages.today,
      ),
    })),
  async "group:review"(caller, request) {
    const review = await readPupil(caller, request, (draft, pupil) =>
      reviewFor(draft, pupil, request.replayId),
    );
    if (!review) throw new Refused(refuse("not_found", "error.group.noReview"));
    return { review };
  },
} satisfies Partial<Handlers>;
