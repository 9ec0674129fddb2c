import type { Payload } from "@numberhall/protocol";
import { PRACTICE_ID } from "@numberhall/rules";
import { toast } from "../../app/notices.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { refusalText } from "../../app/text.ts";
import { arrive, type Entry } from "../home/entrances.ts";

type Wanted = Pick<Payload<"challenge:start">, "topic" | "level" | "group">;

/** Goes straight into the first round of a new set, or back to a set that was begun. */
export async function enterPractice(name: string, wanted: Wanted): Promise<Entry> {
  const entry = await session.client.request("challenge:start", { id: PRACTICE_ID, name, ...wanted });
  if (entry.ok && !entry.room.round) await session.ask("round:start", { code: entry.room.code });
  return arrive(entry);
}

/** The same, with a refusal shown as a toast. */
export async function practise(name: string, wanted: Wanted): Promise<void> {
  const entry = await enterPractice(name, wanted);
  if (!entry.ok) toast(refusalText(entry.error));
}
