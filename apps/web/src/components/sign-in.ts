import type { Answer } from "@numberhall/protocol";
import { session } from "../app/session.svelte.ts";

/** Makes this device the pupil on a card. */
export async function signIn(code: string): Promise<Answer<"group:sign-in">> {
  const { device } = session;
  await device.restored();
  const pupil = await session.client.request("group:sign-in", { code });
  if (pupil.ok) device.switchTo({ token: pupil.token, name: pupil.name, card: true });
  return pupil;
}
