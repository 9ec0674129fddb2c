import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { remember } from "../../app/storage.ts";

/** Gives up the seat and goes home without waiting for the answer, so that the join form never flashes by. */
export async function leaveRoom(code: string): Promise<void> {
  const leaving = session.ask("room:leave", { code });
  remember("room", null);
  router.go("");
  await leaving;
}
