import { withParts } from "../../games/registry.ts";

/** Everything from the lobby to the results, in every game, so that no round waits for its code. */
export function loadRoomView(): Promise<typeof import("./RoomView.svelte")> {
  return withParts(import("./RoomView.svelte"), "play");
}
