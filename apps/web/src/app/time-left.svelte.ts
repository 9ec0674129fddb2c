import { createSubscriber } from "svelte/reactivity";
import { session } from "./session.svelte.ts";

const follow = createSubscriber((update) => {
  const timer = setInterval(update, 100);
  return () => clearInterval(timer);
});

/** Whole seconds until a moment on the server's clock, or null in calm mode. Whatever reads it is kept current. */
export function secondsUntil(serverTime: number): number | null {
  if (session.isCalm) return null;
  follow();
  return Math.ceil(session.client.msUntil(serverTime) / 1000);
}
