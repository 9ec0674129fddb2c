import { createSubscriber } from "svelte/reactivity";
import { session } from "./session.svelte.ts";

const follow = createSubscriber((update) => {
  const timer = setInterval(update, 100);
  return () => clearInterval(timer);
});

/** Whole seconds until a moment on the server's clock. Whatever reads it is kept current. */
export function secondsUntil(serverTime: number): number {
  follow();
  return Math.ceil(session.client.msUntil(serverTime) / 1000);
}
