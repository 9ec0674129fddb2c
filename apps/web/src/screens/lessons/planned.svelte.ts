import type { Answer, Group } from "@numberhall/protocol";
import { Query } from "../../app/requests.svelte.ts";

/** The teachers' own lessons, asked for again whenever the class's view says that one has changed. */
export function watchPlanned(group: () => Group): Query<Extract<Answer<"group:lessons">, { ok: true }>> {
  const id = $derived(group().id);
  const listed = $derived(JSON.stringify(group().lessons));
  return new Query((client) => (void listed, client.request("group:lessons", { id })));
}
