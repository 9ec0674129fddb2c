import type { Draft } from "../domain/draft.ts";
import { setPresence } from "../domain/seats.ts";
import type { RoomState } from "../domain/state.ts";
import type { Viewers } from "./viewers.ts";
import type { Lease } from "./lease.ts";

/** Keeps what a room says about who is connected in step with this server's connections, and with the leases. */
export class Presence {
  readonly #viewers: Viewers;
  readonly #lease: Lease;
  /** The players about whom the room may be wrong, or null if it may be wrong about anyone. */
  #doubted: Set<string> | null = null;
  #members: RoomState["members"] = [];
  #servers: readonly string[] = [];

  constructor(viewers: Viewers, lease: Lease) {
    this.#viewers = viewers;
    this.#lease = lease;
  }

  doubt(playerId: string): void {
    this.#doubted?.add(playerId);
  }

  doubtAll(): void {
    this.#doubted = null;
  }

  /** The servers that hold a member's connection. Every commit asks, and a move leaves the members as they are. */
  serversOf({ members }: RoomState): readonly string[] {
    if (members !== this.#members) {
      this.#members = members;
      this.#servers = [...new Set(members.flatMap((member) => member.servers))];
    }
    return this.#servers;
  }

  markPresent(draft: Draft, playerId: string): void {
    setPresence(draft, playerId, this.#lease.serverId, true);
  }

  /** Adds the events that correct the room. Call it on a draft that has no events yet. */
  correct(draft: Draft): void {
    const { room } = draft;
    for (const id of this.#doubted ?? room.members.map((member) => member.id))
      setPresence(draft, id, this.#lease.serverId, this.#viewers.includes(id));
    if (this.#doubted?.size !== 0) this.#doubted = new Set();
    for (const server of this.serversOf(room))
      if (this.#lease.hasLapsed(server)) draft.emit({ type: "lapse", server });
    // The draft may never be stored, so whoever it corrects is checked once more.
    for (const event of draft.events)
      if (event.type === "hold" || event.type === "release") this.#doubted.add(event.id);
  }
}
