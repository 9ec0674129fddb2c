import type { RequestName } from "@numberhall/protocol";
import type { Caller, Handlers } from "./caller.ts";

function unwatch(caller: Caller): void {
  caller.services.boardWatchers.unwatch(caller);
  caller.services.groupWatchers.unwatch(caller, "board");
}

export const BOARD_HANDLERS: Handlers<Extract<RequestName, `board:${string}`>> = {
  async "board:watch"(caller, query) {
    const { boardWatchers, groupWatchers } = caller.services;
    unwatch(caller);
    const page = await (query.group === undefined
      ? boardWatchers.watch(caller, query)
      : groupWatchers.watchBoard(caller, query.group, query));
    return page.ok ? { ok: true, ...page.value } : page;
  },
  "board:unwatch"(caller) {
    unwatch(caller);
    return { ok: true };
  },
};
