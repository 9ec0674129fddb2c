import type { Answer, Group, Progress } from "@numberhall/protocol";
import { untrack } from "svelte";
import { Query } from "../../../app/requests.svelte.ts";
import { withNamesakes } from "./progress.ts";

type Accepted = Extract<Answer<"group:progress">, { ok: true }>;

/** A class's progress, which stays current for as long as the component that asked for it is shown. */
export function liveProgress(groupOf: () => Group): {
  query: Query<Accepted>;
  readonly current: Progress | null;
} {
  const group = $derived(groupOf());
  const id = $derived(group.id);
  /** Whatever changes the progress changes this too. */
  const news = $derived(
    JSON.stringify([
      group.progressChanges,
      group.members.map(({ playerId, name }) => playerId + name),
      group.challenges.map((each) => [each.id, each.open]),
    ]),
  );
  let askedAbout = $state(untrack(() => news));
  let isAsking = $state(false);
  // On a slow link, answers would otherwise pile up behind each other while a class plays.
  $effect(() => {
    if (!isAsking) askedAbout = news;
  });
  const query = new Query((client) => {
    void askedAbout;
    isAsking = true;
    return client.request("group:progress", { id }).finally(() => (isAsking = false));
  });
  const current = $derived(query.data && withNamesakes(group, query.data.progress));
  return {
    query,
    get current() {
      return current;
    },
  };
}
