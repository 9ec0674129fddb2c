import type { RequestName } from "@numberhall/protocol";
import { checkName } from "../../players/names.ts";
import { historyOf, identityOf } from "../../players/profiles.ts";
import type { Handlers } from "./caller.ts";

export const PLAYER_HANDLERS: Handlers<Extract<RequestName, `${"player" | "replay"}:${string}`>> = {
  async "player:get"({ services, playerId }) {
    return { ok: true, ...identityOf(await services.players.get(playerId)) };
  },
  async "player:history"({ services: { players, replays }, playerId }) {
    return { ok: true, history: await replays.markAvailable(historyOf(await players.get(playerId), true)) };
  },
  async "player:rename"({ services: { players, replays }, playerId }, { name: typed, requestId }) {
    const name = checkName(typed);
    const renamed = name.ok ? await players.rename(playerId, name.value, requestId) : name;
    return renamed.ok
      ? { ok: true, history: await replays.markAvailable(historyOf(renamed.value, true)) }
      : renamed;
  },
  async "player:erase"({ services, playerId }, { requestId }) {
    const erased = await services.players.erase(playerId, requestId);
    return erased.ok ? { ok: true } : erased;
  },
  async "replay:get"({ services, playerId }, { id }) {
    const replay = await services.replays.get(id, playerId);
    return replay.ok ? { ok: true, replay: replay.value } : replay;
  },
};
