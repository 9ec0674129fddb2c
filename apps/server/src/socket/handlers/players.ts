import type { RequestName } from "@numberhall/protocol";
import { checkName } from "../../players/names.ts";
import { historyOf } from "../../players/profiles.ts";
import type { Handlers } from "./caller.ts";

export const PLAYER_HANDLERS: Handlers<Extract<RequestName, `${"player" | "replay"}:${string}`>> = {
  async "player:history"({ services, playerId }) {
    return { ok: true, history: historyOf(await services.profiles.get(playerId), true) };
  },
  async "player:rename"({ services, playerId }, { name: typed, requestId }) {
    const name = checkName(typed);
    if (!name.ok) return name;
    await services.profiles.rename(playerId, name.value, requestId);
    return { ok: true, history: historyOf(await services.profiles.get(playerId), true) };
  },
  async "player:erase"({ services, playerId }, { requestId }) {
    await services.profiles.erase(playerId, requestId);
    return { ok: true };
  },
  async "replay:get"({ services, playerId }, { id }) {
    const replay = await services.replays.get(id, playerId);
    return replay.ok ? { ok: true, replay: replay.value } : replay;
  },
};
