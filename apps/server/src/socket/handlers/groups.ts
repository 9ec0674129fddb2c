import type { Answer, Fields, RequestName } from "@numberhall/protocol";
import { accept, parseName, refuse, type Decision } from "@numberhall/rules";
import { removeChallenge, setChallenge } from "../../groups/challenges.ts";
import { hashOfKey, inviteCodeFrom, invitePointer, ownerKeyFrom } from "../../groups/codes.ts";
import { deleteGroup, depart, unlink } from "../../groups/members.ts";
import { showName } from "../../groups/rooms.ts";
import { closeSeason, rivalsOf } from "../../groups/season.ts";
import { memberIn, NO_SUCH_MEMBER, withMember } from "../../groups/state.ts";
import { liveRooms } from "../../groups/view.ts";
import { UNAVAILABLE } from "../../operations/refusals.ts";
import { checkName, checkTitle } from "../../players/names.ts";
import type { Caller, Handlers } from "./caller.ts";
import type { ClassRequest } from "./classes.ts";
import {
  changeAndShow,
  changeGroup,
  noteVisit,
  readGroup,
  secretsFor,
  showGroup,
  visit,
} from "./group-caller.ts";
import type { EntryRequest } from "./group-entry.ts";

async function groupsOf({ services, playerId }: Caller): Promise<Decision<Fields<"group:list">>> {
  const {
    groups: { records },
    profiles,
    rooms,
  } = services;
  const groups: Fields<"group:list">["groups"] = [];
  for (const { id } of (await profiles.get(playerId)).groups ?? []) {
    const draft = await records.open(id);
    if (!draft || !memberIn(draft.group, playerId)) await unlink(profiles, playerId, id, true);
    else
      groups.push({
        id,
        name: draft.group.name,
        kind: draft.group.kind,
        live: liveRooms(draft, rooms.lease).length > 0,
      });
    await services.turns.next();
  }
  return accept({ groups });
}

/** Answers only once whoever has gone is out of the group's rooms too. */
async function afterDeparture(
  caller: Caller,
  id: string,
  departed: Decision<unknown>,
): Promise<Answer<"group:leave">> {
  const tidied = departed.ok ? await caller.services.groups.tidy(id) : departed;
  return tidied.ok ? { ok: true } : tidied;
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
    const rivals = await readGroup(caller, id, "organiser", async (draft) => {
      const member = memberIn(draft.group, playerId);
      return member ? accept(await rivalsOf(draft, member)) : NO_SUCH_MEMBER;
    });
    return rivals.ok ? { ok: true, rivals: rivals.value } : rivals;
  },
  async "group:rename"(caller, request) {
    const shown = await changeAndShow(caller, request, "owner", (draft) => {
      const { group } = draft;
      if (request.playerId === undefined) {
        const name = checkTitle(request.name, caller.services.words.current);
        return name.ok ? accept(draft.put("group", { ...group, name: name.value })) : name;
      }
      // A name among friends can reach the public boards, and one in a class cannot.
      const name =
        group.kind === "class"
          ? parseName(request.name)
          : checkName(request.name, caller.services.words.current);
      const member = memberIn(group, request.playerId);
      if (!member) return NO_SUCH_MEMBER;
      return name.ok ? accept(draft.put("group", withMember(group, { ...member, name: name.value }))) : name;
    });
    const { groups, rooms } = caller.services;
    const draft = shown.ok && request.playerId ? await groups.records.open(request.id) : null;
    const member = draft && memberIn(draft.group, request.playerId ?? "");
    if (!member) return shown;
    return (await showName(rooms, draft.id, Object.keys(draft.presence.rooms), member)) ? shown : UNAVAILABLE;
  },
  async "group:replace-link"(caller, request) {
    const secrets = secretsFor(caller, request);
    const [code, ownerKey] = [inviteCodeFrom(secrets), ownerKeyFrom(secrets)];
    const shown = await changeAndShow(caller, request, "owner", async (draft) => {
      if (request.link === "owner")
        return accept(draft.put("group", { ...draft.group, ownerKeyHash: hashOfKey(ownerKey) }));
      await caller.services.groups.pointers.add(invitePointer(code), { groupId: draft.id });
      return accept(draft.put("group", { ...draft.group, code, removed: [] }));
    });
    return shown.ok && request.link === "owner" ? { ...shown, ownerKey } : shown;
  },
  "group:close-season": (caller, request) => changeAndShow(caller, request, "owner", closeSeason),
  async "group:leave"(caller, request) {
    const left = await changeGroup(caller, request, "member", async (draft, member) => {
      if (member.card) return refuse("not_host", "error.group.cardLeaves");
      if (member.owner && !draft.group.members.some((other) => other.owner && other !== member))
        return refuse("invalid_request", "error.group.lastOwner");
      return accept(await depart(draft, member, "left"));
    });
    return afterDeparture(caller, request.id, left);
  },
  async "group:remove"(caller, request) {
    const ownerKey = ownerKeyFrom(secretsFor(caller, request));
    const removed = await changeGroup(caller, request, "owner", async (draft, owner) => {
      const member = memberIn(draft.group, request.playerId);
      if (member === owner) return refuse("invalid_request", "error.group.removingSelf");
      if (!member) return NO_SUCH_MEMBER;
      // An owner may have the link, and could otherwise come back with it as someone new.
      if (member.owner) draft.put("group", { ...draft.group, ownerKeyHash: hashOfKey(ownerKey) });
      return accept(await depart(draft, member, "removed"));
    });
    const done = await afterDeparture(caller, request.id, removed);
    if (!done.ok) return done;
    const isNew = await readGroup(caller, request.id, "owner", ({ group }) =>
      accept(group.ownerKeyHash === hashOfKey(ownerKey)),
    );
    const shown = await showGroup(caller, request.id);
    return shown.ok && isNew.ok && isNew.value ? { ...shown, ownerKey } : shown;
  },
  async "group:delete"(caller, request) {
    const deleted = await changeGroup(caller, request, "owner", (draft) => accept(deleteGroup(draft)));
    if (!deleted.ok) return deleted;
    caller.services.groups.tidyLater(request.id);
    return { ok: true };
  },
  "group:set-challenge": (caller, request) =>
    changeAndShow(caller, request, "organiser", (draft, member) => {
      const { words, calendar } = caller.services;
      const title = checkTitle(request.title, words.current);
      return title.ok
        ? setChallenge(draft, member, { ...request, title: title.value, day: calendar.dayAt(Date.now()) })
        : title;
    }),
  "group:remove-challenge": (caller, request) =>
    changeAndShow(caller, request, "organiser", (draft, member) =>
      removeChallenge(draft, member, request.challenge),
    ),
};
