import { patchRoom, type Patch, type Pushes, type Room } from "@numberhall/protocol";
import { parseRoomCode, type Refusal } from "@numberhall/rules";
import type { Outbox, Reply } from "./outbox.ts";

interface Listener {
  shown(room: Room | null): void;
  closed(error: Refusal["error"]): void;
}

const ARRIVALS = ["room:create", "room:join", "room:sync", "challenge:start"];
const DEPARTURES = ["room:leave", "room:unwatch"];

function codeIn(payload: object): string | undefined {
  const code = "code" in payload && typeof payload.code === "string" ? parseRoomCode(payload.code) : null;
  return code?.ok ? code.value : undefined;
}

/** The one room that a client shows. Retries reorder answers, so each is judged by the request behind it. */
export class WatchedRoom {
  room: Room | null = null;

  readonly #outbox: Outbox;
  readonly #patienceMs: number;
  readonly #listener: Listener;
  /** The rooms that came whole over this connection: it gets their pushes, and their patches fit. */
  readonly #watched = new Set<string>();
  /** Requests whose answer may replace the room. A late answer from an earlier room must not. */
  readonly #arrivals = new Set<object>();
  readonly #departures = new Set<Promise<Reply>>();
  #resyncing: { code: string; follow?: string; as?: "screen" } | null = null;
  #ownPatches: Patch[] = [];
  #followedId: string | undefined;

  constructor(outbox: Outbox, patienceMs: number, listener: Listener) {
    this.#outbox = outbox;
    this.#patienceMs = patienceMs;
    this.#listener = listener;
  }

  async request(name: string, payload: object): Promise<Reply> {
    // A screen has no seat to give up, and must not give up one that its player has on another connection.
    if (name === "room:leave" && this.room?.you.role === "screen" && codeIn(payload) === this.room.code) {
      this.dismiss();
      return { ok: true };
    }
    if (DEPARTURES.includes(name)) {
      const departure = this.#outbox.add(name, payload, this.#patienceMs);
      this.#departures.add(departure);
      return departure.finally(() => this.#departures.delete(departure));
    }
    if (ARRIVALS.includes(name) || (!this.room && codeIn(payload))) {
      this.#arrivals.add(payload);
      // A departure that is still being sent again would otherwise undo this arrival.
      if (this.#departures.size > 0) await Promise.all(this.#departures);
    }
    const reply = await this.#outbox.add(name, payload, this.#patienceMs);
    this.#arrivals.delete(payload);
    this.#unwatchOthers();
    return reply;
  }

  follow(playerId: string | undefined): void {
    this.#followedId = playerId;
    this.resync();
  }

  dismiss(): void {
    for (const payload of this.#arrivals)
      if (this.room && codeIn(payload) === this.room.code) this.#arrivals.delete(payload);
    if (this.room) this.#show(null);
    this.#unwatchOthers();
  }

  resync(): void {
    const [code, follow, earlier] = [this.room?.code, this.#followedId, this.#resyncing];
    if (!code || (earlier?.code === code && earlier.follow === follow)) return;
    this.#outbox.abandon((_name, payload) => payload === earlier);
    // A new connection would otherwise be shown all that the screen's owner may see.
    this.#resyncing = { code, follow, as: this.room?.you.role === "screen" ? "screen" : undefined };
    void this.#outbox.insist("room:sync", this.#resyncing);
  }

  dropped(): void {
    this.#watched.clear();
  }

  heard(name: string, payload: object, reply: Reply & { room?: Room; you?: Patch; now?: number }): void {
    const code = codeIn(payload) ?? "";
    if (payload === this.#resyncing) {
      this.#resyncing = null;
      if (!reply.ok) this.lose({ code, error: reply.error });
    }
    if (!reply.ok) return;
    if (reply.room) {
      const same = reply.room.code === this.room?.code;
      this.#watched.add(reply.room.code);
      if (!same && this.#arrivals.has(payload)) this.#followedId = undefined;
      if (same || this.#arrivals.has(payload)) this.#show(reply.room);
      this.#unwatchOthers();
    } else if (name === "room:leave") {
      this.#watched.delete(code);
      if (code === this.room?.code) this.#show(null);
    } else if (reply.you && reply.now && code === this.room?.code && this.#watched.has(code)) {
      this.#show(patchRoom(this.room, [reply.you], reply.now));
    }
  }

  ownChanged({ code, patch }: Pushes["room:you"]): void {
    if (code === this.room?.code) this.#ownPatches.push(patch);
  }

  updated({ code, from, patch, now }: Pushes["room:update"]): void {
    if (code !== this.room?.code) return;
    if (this.#watched.has(code) && from <= this.room.version) {
      this.#show(patchRoom(this.room, [...this.#ownPatches, patch], now));
      return;
    }
    this.#watched.delete(code);
    this.resync();
  }

  lose({ code, error }: Pushes["room:closed"]): void {
    this.#watched.delete(code);
    if (code !== this.room?.code) return;
    this.#show(null);
    this.#listener.closed(error);
  }

  /** A room that is watched but not shown would go on listing this player as present. */
  #unwatchOthers(): void {
    if (this.#arrivals.size > 0) return;
    for (const code of this.#watched) {
      if (code === this.room?.code) continue;
      this.#watched.delete(code);
      void this.request("room:unwatch", { code });
    }
  }

  #show(room: Room | null): void {
    this.room = room;
    this.#ownPatches = [];
    if (!room) this.#followedId = undefined;
    this.#listener.shown(room);
  }
}
