import type { RequestName } from "@numberhall/protocol";
import type { Handlers } from "./caller.ts";

export const BOARD_HANDLERS: Handlers<Extract<RequestName, `board:${string}`>> = {
  async "board:watch"(caller, query) {
    const page = await caller.services.boardWatchers.watch(caller, query);
    return page.ok ? { ok: true, ...page.value } : page;
  },
  "board:unwatch"(caller) {
    caller.services.boardWatchers.unwatch(caller);
    return { ok: true };
  },
};
