import type { AnyBoardPage, Payload } from "@numberhall/protocol";
import { session } from "../../app/session.svelte.ts";

const RETRY_MS = 2_000;

/** A connection watches one board, so only the latest watcher may stop it. */
let watcher: symbol | undefined;

/** A page of a board that stays current for as long as the component that made it is shown. */
export class LiveBoard {
  page = $state.raw<AnyBoardPage | null>(null);
  problem = $state<string | null>(null);

  constructor(query: () => Payload<"board:watch">) {
    $effect(() => {
      const [{ client }, wanted] = [session, query()];
      let retry: ReturnType<typeof setTimeout> | undefined;
      let stopped = false;
      const watch = async (): Promise<void> => {
        const refusal = await client.watchBoard(wanted);
        if (stopped) return;
        this.problem = refusal?.error.message ?? null;
        if (refusal) retry = setTimeout(() => void watch(), RETRY_MS);
      };
      const stop = client.on("board", (page) => (this.page = page));
      void watch();
      return () => {
        stopped = true;
        clearTimeout(retry);
        stop();
      };
    });
    $effect(() => {
      const mine = (watcher = Symbol());
      return () => {
        if (watcher === mine) void session.client.watchBoard(null);
      };
    });
  }
}
