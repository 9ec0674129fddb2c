import type { AnyBoardPage, Payload } from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import { session } from "../../app/session.svelte.ts";
import { refusalText, t } from "../../app/text.ts";

const RETRY_MS = 2_000;
/** The rows of the last query stay this long, so that a quick answer does not make the board blink. */
const OUTDATED_MS = 400;

/** A connection watches one board, so only the latest watcher may stop it. */
let watcher: symbol | undefined;

/** A page of a board that stays current for as long as the component that made it is shown. */
export class LiveBoard {
  page = $state.raw<AnyBoardPage | null>(null);
  refusal = $state.raw<Refusal | null>(null);
  /** Whether `page` answers the latest query. */
  current = $state(false);
  /** What to show in place of the board while there is none. */
  readonly waitingText = $derived(this.refusal ? refusalText(this.refusal.error) : t("page.boards.fetching"));

  constructor(query: () => Payload<"board:watch">) {
    $effect(() => {
      const [{ client }, wanted] = [session, query()];
      let retry: ReturnType<typeof setTimeout> | undefined;
      let stopped = false;
      const outdated = setTimeout(() => (this.page = null), OUTDATED_MS);
      this.current = false;
      const watch = async (): Promise<void> => {
        const refusal = await client.watchBoard(wanted);
        if (stopped) return;
        this.refusal = refusal;
        this.current = !refusal;
        if (refusal) retry = setTimeout(() => void watch(), RETRY_MS);
        else clearTimeout(outdated);
      };
      const stops = [
        client.on("board", (page) => (this.page = page)),
        // The server pushes no page when an empty board resets, but the time of its next reset has changed.
        client.on("day", () => void watch()),
      ];
      void watch();
      return () => {
        stopped = true;
        clearTimeout(retry);
        clearTimeout(outdated);
        for (const stop of stops) stop();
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
