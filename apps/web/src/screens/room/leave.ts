import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";

/** Gives up the seat and goes home without waiting for the answer, so that the join form never flashes by. */
export async function leaveRoom(code: string): Promise<void> {
  const leaving = session.ask("room:leave", { code });
  session.device.change({ room: undefined });
  router.go("");
  await leaving;
}
