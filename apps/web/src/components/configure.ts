import type { Payload, Role, Room, RoomOptions } from "@numberhall/protocol";
import { session } from "../app/session.svelte.ts";

let earlier: Promise<unknown> = Promise.resolve();

/** Settings are replaced whole, so each change is worked out only once the one before it is answered. */
export function configure(
  changeFor: (room: Room) => Omit<Payload<"room:configure">, "code">,
): Promise<unknown> {
  earlier = earlier.then(() => {
    const { room } = session;
    return room && session.ask("room:configure", { code: room.code, ...changeFor(room) });
  });
  return earlier;
}

export function setOptions(options: Partial<RoomOptions>): Promise<unknown> {
  return configure(() => ({ options }));
}

export function setRole({ code, you }: Room, as: Role): Promise<unknown> {
  return session.ask("room:join", { code, name: you.name, as });
}
