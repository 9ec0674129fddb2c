// What a player can ask for outside a room or a group: their own record, the boards and replays.

import type { Fields, Parsed, Report } from "@numberhall/protocol";
import { accept, findById, isLevel, refuse } from "@numberhall/rules";
import { checkName } from "../../players/names.ts";
import { historyOf, identityOf, publicName, type StoredProfile } from "../../players/profiles.ts";
import { memberOf } from "../../rooms/domain/members.ts";
import type { Services } from "../../services.ts";
import { decideInRoom, inTurn, Refused, unwrap, type Caller, type Handlers } from "./caller.ts";
import { isCalm } from "./group-rooms.ts";

/** The server looks the name up itself, so that a report cannot put words into anyone's mouth. */
async function nameSeen(
  caller: Caller,
  { playerId, code }: Parsed<"player:report">,
): Promise<Omit<Report, "count" | "at">> {
  if (code === undefined) {
    const name = publicName(await caller.services.profiles.get(playerId), caller.services.words.current);
    if (name === null) throw new Refused(refuse("not_found", "error.player.notFound"));
    return { playerId, name };
  }
  const decided = await decideInRoom(caller, code, { watch: false }, (draft) => {
    const reporter = memberOf(draft.state, caller.playerId);
    if (!reporter.ok) return reporter;
    const { name, kind, namedByHost } = findById(draft.room.members, playerId) ?? {};
    return name && kind && !isLevel(kind)
      ? accept({ playerId, name, code: draft.room.code, namedByHost })
      : refuse("not_found", "error.room.noSuchPlayer");
  });
  return decided.outcome;
}

async function showHistory(
  { replays, calendar }: Services,
  profile: StoredProfile,
): Promise<Fields<"player:history">> {
  return { history: await replays.markAvailable(historyOf(profile, true, calendar)) };
}

function unwatchBoard(caller: Caller): void {
  caller.services.boardWatchers.unwatch(caller);
  caller.services.groupWatchers.unwatch(caller, "board");
}

export const PLAYER_HANDLERS = {
  async "player:get"(caller) {
    const { services, playerId, account } = caller;
    const { name, erased } = identityOf(await services.accounts.get(playerId));
    return { name, erased: erased || account.isRevoked, calm: (await isCalm(caller)) || undefined };
  },
  "player:history": async ({ services, playerId }) =>
    showHistory(services, await services.accounts.get(playerId)),
  async "player:rename"({ services, playerId, limits, address }, { name: typed, requestId }) {
    const name = unwrap(limits.profileChanges.take(address) ?? checkName(typed, services.words.current));
    return showHistory(services, unwrap(await services.accounts.rename(playerId, name, requestId)));
  },
  async "player:erase"({ services, playerId, limits, address }, { requestId }) {
    unwrap(limits.profileChanges.take(address) ?? (await services.accounts.erase(playerId, requestId)));
  },
  async "player:report"(caller, payload) {
    const { services, limits, address, playerId } = caller;
    const seen = await nameSeen(caller, payload);
    unwrap(
      await inTurn(caller, () => services.reports.add(seen, playerId, () => limits.reports.take(address))),
    );
  },
  async "replay:get"(caller, { id }) {
    return { replay: unwrap(await caller.services.replays.get(id, caller, caller.playerId)) };
  },
  async "board:watch"(caller, query) {
    const { boardWatchers, groupWatchers } = caller.services;
    unwatchBoard(caller);
    if (query.group === undefined) return unwrap(await boardWatchers.watch(caller, query));
    return unwrap(await groupWatchers.watchBoard(caller, query.group, query));
  },
  "board:unwatch": unwatchBoard,
} satisfies Partial<Handlers>;
