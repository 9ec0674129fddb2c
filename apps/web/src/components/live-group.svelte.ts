import type { Group } from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import { session } from "../app/session.svelte.ts";

/** A connection watches one group: that of the latest watcher which is still shown. */
let watchers: { id: string }[] = [];

/** A group that stays current for as long as the component that made it is shown. With no id there is none. */
export class LiveGroup {
  group = $state.raw<Group | null>(null);
  /** Why the player cannot see it. */
  refusal = $state.raw<Refusal["error"] | null>(null);

  constructor(idOf: () => string | undefined) {
    const wanted = $derived(idOf());
    $effect(() => {
      const [{ client }, id] = [session, wanted];
      this.group = this.refusal = null;
      if (!id) return;
      const mine = { id };
      watchers = [...watchers, mine];
      const stops = [
        client.on("group", (group) => {
          if (group.id === id) [this.group, this.refusal] = [group, null];
        }),
        client.on("groupClosed", (closed) => {
          if (closed.id === id) [this.group, this.refusal] = [null, closed.error];
        }),
        // They may have been let in since, as in another tab.
        client.on("player", () => this.refusal && watchers.at(-1) === mine && client.watchGroup(id)),
      ];
      client.watchGroup(id);
      return () => {
        for (const stop of stops) stop();
        watchers = watchers.filter((other) => other !== mine);
        if (watchers.at(-1)?.id !== id) client.watchGroup(watchers.at(-1)?.id ?? null);
      };
    });
  }
}
