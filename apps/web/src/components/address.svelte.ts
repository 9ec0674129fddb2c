import type { Room } from "@numberhall/protocol";
import { ROOT } from "../app/router.svelte.ts";
import { recall, remember } from "../app/storage.ts";
import { LiveGroup } from "./live-group.svelte.ts";
import { openInvitation, ownGroup } from "./membership.svelte.ts";

const ON_LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** The address at which other devices reach this server. */
class Address {
  /** Each without a trailing slash, the likeliest first. */
  choices = $state.raw([ROOT.slice(0, -1)]);
  /** True when only this computer can open `root`. */
  unreachable = $state(false);
  #chosen = $state(recall("address"));
  readonly root = $derived(this.choices.find((choice) => choice === this.#chosen) ?? this.choices[0] ?? "");
  /** The address without its scheme, as someone would type it. */
  readonly short = $derived(this.root.replace(/^https?:\/\//, ""));

  constructor() {
    // If the server does not answer, the page's own address is still the best guess.
    this.#ask().catch(() => (this.unreachable = ON_LOOPBACK));
  }

  choose(root: string): void {
    this.#chosen = root;
    remember("address", root);
  }

  async #ask(): Promise<void> {
    const response = await fetch(`${ROOT}api/addresses`);
    const { publicUrl, detected } = (await response.json()) as {
      publicUrl: string | null;
      detected: string[];
    };
    const found = publicUrl ? [publicUrl] : ON_LOOPBACK ? detected : [];
    if (found.length > 0) this.choices = found.map((root) => root.replace(/\/$/, ""));
    else this.unreachable = ON_LOOPBACK;
  }
}

export const address = new Address();

/** A group's code in two halves, which are easier to read out and to type. */
export function groupCodeText(code: string): string {
  return `${code.slice(0, 5)}-${code.slice(5)}`;
}

/** A room of friends admits only their group, so its link makes a newcomer a member on the way. */
export class RoomInvite {
  readonly #room: () => Room;
  readonly #live: LiveGroup;

  constructor(room: () => Room) {
    this.#room = room;
    this.#live = new LiveGroup(() => (room().policy.invitesToGroup ? ownGroup(room())?.id : undefined));
  }

  get #code(): string | undefined {
    const room = this.#room();
    return room.policy.invitesToGroup ? (this.#live.group ?? openInvitation(room))?.code : undefined;
  }

  /** What a newcomer types in place of the room's code, if they need one. */
  get groupCode(): string | undefined {
    const code = this.#code;
    return code && groupCodeText(code);
  }

  get link(): string {
    const [{ code }, invite] = [this.#room(), this.#code];
    return invite ? `${address.root}/join/${invite}#${code}` : `${address.root}/r/${code}`;
  }
}
