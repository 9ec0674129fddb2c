import type { Parsed, Report, RequestName } from "@numberhall/protocol";
import { accept, findById, isLevel, refuse, type Decision } from "@numberhall/rules";
import { checkName } from "../../players/names.ts";
import { historyOf, identityOf, publicName } from "../../players/profiles.ts";
import { memberOf } from "../../rooms/domain/members.ts";
import { decideInRoom, type Caller, type Handlers } from "./caller.ts";

/** The server looks the name up itself, so that a report cannot put words into anyone's mouth. */
async function nameSeen(
  caller: Caller,
  { playerId, code }: Parsed<"player:report">,
): Promise<Decision<Omit<Report, "count" | "at">>> {
  if (code === undefined) {
    const name = publicName(await caller.services.profiles.get(playerId), caller.services.words.current);
    return name === null ? refuse("not_found", "error.player.notFound") : accept({ playerId, name });
  }
  const decided = await decideInRoom(caller, code, { watch: false }, (draft) => {
    const reporter = memberOf(draft.state, caller.playerId);
    if (!reporter.ok) return reporter;
    const { name, kind, namedByHost } = findById(draft.room.members, playerId) ?? {};
    return name && kind && !isLevel(kind)
      ? accept({ playerId, name, code: draft.room.code, namedByHost })
      : refuse("not_found", "error.room.noSuchPlayer");
  });
  return decided.ok ? accept(decided.value.outcome) : decided;
}

export const PLAYER_HANDLERS: Handlers<Extract<RequestName, `${"player" | "replay"}:${string}`>> = {
  async "player:get"({ services, playerId, account }) {
    const { name, erased } = identityOf(await services.accounts.get(playerId));
    return { ok: true, name, erased: erased || account.isRevoked };
  },
  async "player:history"({ services: { accounts, replays, pages }, playerId }) {
    return {
      ok: true,
      history: await replays.markAvailable(historyOf(await accounts.get(playerId), true, pages.today)),
    };
  },
  async "player:rename"(
    { services: { accounts, replays, words, pages }, playerId, limits, address },
    { name: typed, requestId },
  ) {
    const name = limits.profileChanges.take(address) ?? checkName(typed, words.current);
    const renamed = name.ok ? await accounts.rename(playerId, name.value, requestId) : name;
    return renamed.ok
      ? { ok: true, history: await replays.markAvailable(historyOf(renamed.value, true, pages.today)) }
      : renamed;
  },
  async "player:erase"({ services, playerId, limits, address }, { requestId }) {
    const erased =
      limits.profileChanges.take(address) ?? (await services.accounts.erase(playerId, requestId));
    return erased.ok ? { ok: true } : erased;
  },
  async "player:report"(caller, payload) {
    const { services, limits, address, playerId } = caller;
    const seen = await nameSeen(caller, payload);
    if (!seen.ok) return seen;
    const added = await services.turns.run(address, () =>
      services.reports.add(seen.value, playerId, () => limits.reports.take(address)),
    );
    return added.ok ? { ok: true } : added;
  },
  async "replay:get"({ services, playerId, address }, { id }) {
    const replay = await services.replays.get(id, address, playerId);
    return replay.ok ? { ok: true, replay: replay.value } : replay;
  },
};
