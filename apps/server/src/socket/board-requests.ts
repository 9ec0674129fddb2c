import type { RequestName } from "@numberhall/protocol";
import { historyOf } from "../players/profiles.ts";
import { checkName } from "../players/names.ts";
import type { Handlers } from "./caller.ts";

export const BOARD_HANDLERS: Handlers<Extract<RequestName, `${"board" | "player" | "replay"}:${string}`>> = {
  async "board:watch"(caller, query, answer) {
    answer({ ok: true, ...(await caller.hall.boardWatchers.watch(caller, query)) });
  },
  "board:unwatch"(caller, _payload, answer) {
    caller.hall.boardWatchers.unwatch(caller);
    answer({ ok: true });
  },
  async "player:history"({ hall, playerId }, _payload, answer) {
    answer({ ok: true, history: historyOf(await hall.profiles.get(playerId), true) });
  },
  async "player:rename"({ hall, playerId }, { name: typed, requestId }, answer) {
    const name = checkName(typed);
    if (name.ok) await hall.profiles.rename(playerId, name.value, requestId);
    answer(name.ok ? { ok: true, history: historyOf(await hall.profiles.get(playerId), true) } : name);
  },
  async "player:erase"({ hall, playerId }, { requestId }, answer) {
    await hall.profiles.erase(playerId, requestId);
    answer({ ok: true });
  },
  async "replay:get"({ hall, playerId }, { id }, answer) {
    const replay = await hall.replays.get(id, playerId);
    answer(replay.ok ? { ok: true, replay: replay.value } : replay);
  },
};
