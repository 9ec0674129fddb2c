import type { Room } from "@numberhall/protocol";
import { address } from "./address.svelte.ts";
import { groupCodeText } from "./group-code.ts";
import { LiveGroup } from "./live-group.svelte.ts";

/** A room of friends admits only their group, so its link makes a newcomer a member on the way. */
export class WayIn {
  readonly #room: () => Room;
  readonly #live: LiveGroup;

  constructor(room: () => Room) {
    this.#room = room;
    this.#live = new LiveGroup(() => (room().group?.kind === "friends" ? room().group?.id : undefined));
  }

  /** What a newcomer types in place of the room's code, if they need one. */
  get groupCode(): string | undefined {
    const code = this.#live.group?.code;
    return code && groupCodeText(code);
  }

  get link(): string {
    const [{ code }, invite] = [this.#room(), this.#live.group?.code];
    return invite ? `${address.root}/join/${invite}#${code}` : address.linkTo(code);
  }
}
