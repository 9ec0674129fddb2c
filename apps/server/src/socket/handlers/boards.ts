import type { RequestName } from "@numberhall/protocol";
import type { Handlers } from "./caller.ts";

export const BOARD_HANDLERS: Handlers<Extract<RequestName, `board:${string}`>> = {
  async "board:watch"(caller, query) {
    return { ok: true, ...(await caller.services.boardWatchers.watch(caller, query)) };
  },
  "board:unwatch"(caller) {
    caller.services.boardWatchers.unwatch(caller);
    return { ok: true };
  },
};
