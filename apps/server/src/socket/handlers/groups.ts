import type { Fields, RequestName } from "@numberhall/protocol";
import { accept, DONE, refuse, type Decision } from "@numberhall/rules";
import { removeChallenge, setChallenge } from "../../groups/challenges.ts";
import { hashOfKey, inviteCodeFrom, inviteId, isOwnerKey, ownerKeyFrom } from "../../groups/codes.ts";
import { NO_SUCH_MEMBER, type GroupDraft } from "../../groups/group.ts";
import { deleteGroup, depart, LINKING_MS, setDevices, unlink } from "../../groups/members.ts";
import { showName } from "../../groups/rooms.ts";
import { closeSeason, rivalsOf } from "../../groups/season.ts";
import { liveRooms } from "../../groups/view.ts";
import { checkGivenName, checkName, checkTitle } from "../../players/names.ts";
import type { Caller, Handlers } from "./caller.ts";
import type { ClassRequest } from "./classes.ts";
import { changeAndShow, changeGroup, noteVisit, readGroup, secretsFor, visit } from "./group-caller.ts";
import type { EntryRequest } from "./group-entry.ts";

async function groupsOf({ services, playerId }: Caller): Promise<Decision<Fields<"group:list">>> {
  const groups: Fields<"group:list">["groups"] = [];
  for (const { id } of (await services.profiles.get(playerId)).groups ?? []) {
    const draft = await services.groups.records.open(id);
    const { name, kind } = draft.group;
    const [member, live] = [draft.member(playerId), liveRooms(draft, services.rooms.lease).length > 0];
    if (member) groups.push({ id, name, kind, live, may: draft.policyFor(member).may });
    else await unlink(services.profiles, playerId, id, Date.now() - LINKING_MS);
    await services.turns.next();
  }
  return accept({ groups });
}

/** Whoever had the owner's link could otherwise stay, or come back, as an owner's other browser. */
function replaceOwnerKey(draft: GroupDraft, ownerKey: string, callerId: string): void {
  draft.update({ ownerKeyHash: hashOfKey(ownerKey) });
  for (const member of draft.group.members)
    if (member.deviceIds)
      setDevices(
        draft,
        member,
        member.deviceIds.filter((id) => id === callerId),
      );
}

export const GROUP_HANDLERS: Handlers<
  Exclude<Extract<RequestName, `group:${string}`>, EntryRequest | ClassRequest>
> = {
  async "group:list"(caller) {
    const listed = await caller.services.turns.run(caller.address, () => groupsOf(caller));
    return listed.ok ? { ok: true, ...listed.value } : listed;
  },
  "group:get": (caller, { id }) => visit(caller, id),
  async "group:watch"(caller, { id }) {
    // The visit is first in the caller's turns, so nothing is awaited between the view and the answer.
    const visited = noteVisit(caller, id).catch((error: unknown) => caller.services.monitor.failed(error));
    const [view] = await Promise.all([caller.services.groupWatchers.watchPage(caller, id), visited]);
    return view.ok ? { ok: true, group: view.value } : view;
  },
  "group:unwatch"(caller) {
    caller.services.groupWatchers.unwatch(caller, "page");
    return { ok: true };
  },
  async "group:rivals"(caller, { id, playerId = caller.playerId }) {
    // A pupil could read a whole ranking of the class out of these.
    const rivals = await readGroup(caller, id, "organise", async (draft) => {
      const member = draft.member(playerId);
      return member ? accept(await rivalsOf(draft, member)) : NO_SUCH_MEMBER;
    });
    return rivals.ok ? { ok: true, rivals: rivals.value } : rivals;
  },
  async "group:rename"(caller, request) {
    const [{ words, rooms, accounts }, { playerId }] = [caller.services, request];
    const renamed = await changeAndShow(caller, request, "manage", (draft, owner) => {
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
    if (!renamed.ok || playerId === undefined) return renamed;
    accounts.announce(playerId);
    const shown = await readGroup(caller, request.id, "manage", (draft) => {
      const member = draft.member(playerId);
      return member ? showName(rooms, draft, member) : DONE;
    });
    return shown.ok ? renamed : shown;
  },
  async "group:replace-link"(caller, request) {
    const secrets = secretsFor(caller, request);
    const [code, ownerKey] = [inviteCodeFrom(secrets), ownerKeyFrom(secrets)];
    const shown = await changeAndShow(caller, request, "manage", async (draft) => {
      if (request.link === "owner") return accept(replaceOwnerKey(draft, ownerKey, caller.playerId));
      await caller.services.groups.codes.write(inviteId(code), { groupId: draft.id });
      return accept(draft.update({ code, removed: [] }));
    });
    return shown.ok && request.link === "owner" ? { ...shown, ownerKey } : shown;
  },
  "group:close-season": (caller, request) => changeAndShow(caller, request, "manage", closeSeason),
  async "group:leave"(caller, request) {
    const left = await changeGroup(caller, request, "view", async (draft, member) => {
      if (member.card) return refuse("not_host", "error.group.cardLeaves");
      if (member.owner && !draft.group.members.some((other) => other.owner && other !== member))
        return refuse("invalid_request", "error.group.lastOwner");
      return accept(await depart(draft, member, "left"));
    });
    const finished = left.ok ? await caller.services.groups.finishDepartures(request.id) : left;
    return finished.ok ? { ok: true } : finished;
  },
  async "group:remove"(caller, request) {
    const ownerKey = ownerKeyFrom(secretsFor(caller, request));
    const shown = await changeAndShow(caller, request, "manage", async (draft, owner) => {
      const member = draft.member(request.playerId);
      if (member === owner) return refuse("invalid_request", "error.group.removingSelf");
      if (!member) return NO_SUCH_MEMBER;
      await depart(draft, member, "removed");
      if (member.owner) replaceOwnerKey(draft, ownerKey, caller.playerId);
      return DONE;
    });
    const isNew =
      shown.ok && isOwnerKey((await caller.services.groups.records.open(request.id)).group, ownerKey);
    return isNew ? { ...shown, ownerKey } : shown;
  },
  async "group:delete"(caller, request) {
    const deleted = await changeGroup(caller, request, "manage", (draft) => accept(deleteGroup(draft)));
    if (!deleted.ok) return deleted;
    caller.services.groups.finishLater(request.id);
    return { ok: true };
  },
  "group:set-challenge": (caller, request) =>
    changeAndShow(caller, request, "organise", (draft, member) => {
      const { words, calendar } = caller.services;
      const title = checkTitle(request.title, words.current);
      return title.ok
        ? setChallenge(draft, member, { ...request, title: title.value, day: calendar.dayAt(Date.now()) })
        : title;
    }),
  "group:remove-challenge": (caller, request) =>
    changeAndShow(caller, request, "organise", (draft, member) =>
      removeChallenge(draft, member, request.challenge),
    ),
};
