import type { Group } from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import { session } from "../app/session.svelte.ts";

/** A connection watches one group, so only the latest watcher may stop it. */
let watcher: symbol | undefined;

/** A group that stays current for as long as the component that made it is shown. */
export class LiveGroup {
  group = $state.raw<Group | null>(null);
  /** Why the player cannot see it. */
  refusal = $state.raw<Refusal["error"] | null>(null);

  constructor(idOf: () => string) {
    const wanted = $derived(idOf());
    $effect(() => {
      const [{ client }, id, mine] = [session, wanted, (watcher = Symbol())];
      this.group = this.refusal = null;
      const stops = [
        client.on("group", (group) => {
          if (group.id === id) [this.group, this.refusal] = [group, null];
        }),
        client.on("groupClosed", (closed) => {
          if (closed.id !== id) return;
          [this.group, this.refusal] = [null, closed.error];
          // A card that was replaced or removed takes its player with it.
          void session.currentName();
        }),
      ];
      client.watchGroup(id);
      return () => {
        for (const stop of stops) stop();
        if (watcher === mine) client.watchGroup(null);
      };
    });
  }
}
