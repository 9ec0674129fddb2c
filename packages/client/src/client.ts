import type {
  Answer,
  AnyBoardPage,
  Group,
  Payload,
  Pushes,
  RequestName,
  Room,
  Welcome,
} from "@numberhall/protocol";
import { refuse, type GameName, type Refusal } from "@numberhall/rules";
import { backoff, CLOSED, Outbox, type Reply } from "./outbox.ts";
import { WatchedRoom } from "./watched-room.ts";

/** `reconnecting` also covers a server that is connected but cannot reach its store. */
export type Status = "connecting" | "online" | "reconnecting" | "closed";

export interface ClientEvents {
  welcome: Welcome;
  status: Status;
  /** A request has gone unanswered for two seconds, or none has any more. */
  waiting: boolean;
  room: Room | null;
  /** Why the room was taken away: a removal, a departure in another tab, or expiry. */
  closed: Refusal["error"];
  board: AnyBoardPage;
  group: Group;
  /** The player is in this group no more, or it is gone. */
  groupClosed: Pushes["group:closed"];
  /** The player's name, card or groups have changed. `player:get` and `group:list` say what holds now. */
  player: Pushes["player:changed"];
  /** A new day has begun on the server. */
  day: Pushes["day:changed"];
}

export interface ClientOptions {
  /** From an earlier `welcome`, to be the same player again. */
  token?: string;
  /** How long a request is sent again before it fails with `unavailable`. A minute unless set. */
  patienceMs?: number;
}

/** The part of a Socket.IO socket that a client uses. */
export interface Wire {
  readonly active: boolean;
  on(event: string, listener: (message: never) => void): unknown;
  emit(event: string, payload: object, answered: (reply: Reply) => void): unknown;
  connect(): unknown;
  disconnect(): unknown;
}

type ConnectError = Error & { data?: Refusal["error"] };

const REDIAL_MS = 2_000;

function newRequestId(): string {
  // Plain HTTP has no `crypto.randomUUID`, and a counter would repeat in a duplicated tab.
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}

/** One player's connection. It keeps one room and one board current through drops, restarts and lost answers. */
export class Client {
  status: Status = "connecting";
  /** Why the server turned the connection away, while it does. */
  refusal: Refusal["error"] | null = null;
  identity: Welcome | null = null;

  readonly #wire: Wire;
  readonly #outbox: Outbox;
  readonly #watched: WatchedRoom;
  readonly #listeners = new Map<keyof ClientEvents, Set<(value: never) => void>>();
  #redial: ReturnType<typeof setTimeout> | undefined;
  #redials = 0;
  #serverClock = 0;
  #boardQuery: Payload<"board:watch"> | null = null;
  #groupQuery: Payload<"group:watch"> | null = null;

  constructor(dial: (token: () => string | undefined) => Wire, options: ClientOptions = {}) {
    this.#wire = dial(() => this.identity?.token ?? options.token);
    this.#outbox = new Outbox({
      send: (name, payload, answered) => void this.#wire.emit(name, payload, answered),
      heard: (name, payload, reply) => this.#heard(name, payload, reply),
      silent: () => this.#reconnect(),
      waiting: (isWaiting) => this.#emit("waiting", isWaiting),
    });
    this.#watched = new WatchedRoom(this.#outbox, options.patienceMs ?? 60_000, {
      shown: (room) => {
        if (room) this.#serverClock = room.now - performance.now();
        this.#emit("room", room);
      },
      closed: (error) => this.#emit("closed", error),
    });
    this.#listen("welcome", (welcome) => this.#welcomed(welcome));
    this.#listen("server:status", ({ ready }) => this.#setStatus(ready ? "online" : "reconnecting"));
    this.#listen("room:you", (change) => this.#watched.ownChanged(change));
    this.#listen("room:update", (update) => this.#watched.updated(update));
    this.#listen("room:closed", (closing) => this.#watched.lose(closing));
    this.#listen("board:update", (page) => this.#emit("board", page));
    this.#listen("group:update", ({ group }) => this.#emit("group", group));
    this.#listen("group:closed", (closing) => this.#emit("groupClosed", closing));
    this.#listen("player:changed", (change) => this.#emit("player", change));
    this.#listen("day:changed", (change) => this.#emit("day", change));
    this.#wire.on("disconnect", () => this.#dropped(null));
    this.#wire.on("connect_error", (error: ConnectError) => this.#dropped(this.#wire.active ? null : error));
  }

  get room(): Room | null {
    return this.#watched.room;
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof ClientEvents>(name: Name, listener: (value: ClientEvents[Name]) => void): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** Sends a request until its outcome is known. It never rejects, and never has a second effect. */
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Answer<Name>> {
    return this.#watched.request(name, { requestId: newRequestId(), ...payload });
  }

  /** Moves in the current round of the current room. */
  async move(value: number | string): Promise<Answer<"round:move">> {
    const { room } = this;
    if (!room?.round) return refuse("wrong_phase", "error.round.none");
    // A bot that was refused would try again at once, for as long as the pause lasts.
    if (room.pause) await this.until(({ pause }) => !pause).catch(() => null);
    return this.request("round:move", { code: room.code, round: room.round.number, value });
  }

  /** Joins strangers who want the same game. */
  async playWithAnyone(game: GameName, name: string): Promise<Answer<"room:join">> {
    for (let tries = 1; ; tries++) {
      const found = await this.request("room:find", { game });
      if (!found.ok) return found;
      const joined = await this.request("room:join", { code: found.code, name, ifWaiting: true });
      if (joined.ok || joined.error.code !== "wrong_phase" || tries === 20) return joined;
    }
  }

  /** In a round of several games at once, shows this player's whenever the caller has none in progress. */
  follow(playerId: string | undefined): void {
    this.#watched.follow(playerId);
  }

  /** Stops watching the room but keeps the seat, as closing the tab would. */
  dismissRoom(): void {
    this.#watched.dismiss();
  }

  /** The first page comes as a `board` event too, and then every change. Null stops watching. */
  async watchBoard(query: Payload<"board:watch"> | null): Promise<Refusal | null> {
    this.#boardQuery = query;
    this.#outbox.abandon((name) => name.startsWith("board:"));
    const reply = await this.#outbox.add(query ? "board:watch" : "board:unwatch", query ?? {}, Infinity);
    return reply.ok || reply === CLOSED ? null : reply;
  }

  /** Sends a `group` event now and at every change, or `groupClosed`. Null stops watching. */
  watchGroup(id: string | null): void {
    this.#groupQuery = id === null ? null : { id };
    this.#outbox.abandon((name) => name === "group:watch" || name === "group:unwatch");
    void this.#outbox.insist(this.#groupQuery ? "group:watch" : "group:unwatch", this.#groupQuery ?? {});
  }

  /** Time left until a moment on the server's clock, whatever this device's clock says. It stands still in a pause. */
  msUntil(serverTime: number): number {
    return Math.max(0, serverTime - (this.room?.pause?.at ?? this.#serverClock + performance.now()));
  }

  /** Resolves with the room as soon as it passes `test`, and rejects if the room or the client closes first. */
  until(test: (room: Room) => unknown): Promise<Room> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const passed = this.room && test(this.room) ? this.room : null;
        if (passed) end(() => resolve(passed));
        else if (this.status === "closed") end(() => reject(new Error(CLOSED.error.message)));
      };
      const stops = [
        this.on("room", look),
        this.on("status", look),
        this.on("closed", ({ message }) => end(() => reject(new Error(message)))),
      ];
      const end = (settle: () => void): void => {
        for (const stop of stops) stop();
        settle();
      };
      look();
    });
  }

  /** Call when the device wakes: a connection that died in its sleep is found and replaced. */
  wake(): void {
    if (this.status === "online") this.#refresh();
    else if (this.status !== "closed") this.#reconnect();
  }

  close(): void {
    this.#setStatus("closed");
    clearTimeout(this.#redial);
    this.#wire.disconnect();
    this.#outbox.close();
  }

  #emit<Name extends keyof ClientEvents>(name: Name, value: ClientEvents[Name]): void {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) listener(value as never);
  }

  #listen<Name extends keyof Pushes>(name: Name, listener: (message: Pushes[Name]) => void): void {
    this.#wire.on(name, listener);
  }

  #setStatus(status: Status): void {
    if (this.status === "closed") return;
    this.status = status;
    this.#emit("status", status);
  }

  #welcomed(welcome: Welcome): void {
    this.identity = welcome;
    this.refusal = null;
    this.#redials = 0;
    this.#outbox.resume();
    this.#refresh();
    this.#emit("welcome", welcome);
    this.#setStatus("online");
  }

  #refresh(): void {
    this.#watched.resync();
    if (this.#boardQuery && !this.#outbox.has("board:watch"))
      void this.#outbox.insist("board:watch", this.#boardQuery);
    if (this.#groupQuery && !this.#outbox.has("group:watch"))
      void this.#outbox.insist("group:watch", this.#groupQuery);
  }

  #dropped(error: ConnectError | null): void {
    this.#watched.dropped();
    this.#outbox.pause();
    this.refusal = error?.data ?? null;
    this.#setStatus("reconnecting");
    clearTimeout(this.#redial);
    // Socket.IO does not try again after the server itself has refused or ended a connection.
    if (!this.#wire.active && this.status !== "closed")
      this.#redial = setTimeout(() => this.#wire.connect(), backoff(REDIAL_MS, ++this.#redials));
  }

  #reconnect(): void {
    this.#wire.disconnect();
    clearTimeout(this.#redial);
    this.#wire.connect();
  }

  #heard(name: string, payload: object, reply: Reply): void {
    if (payload === this.#groupQuery) {
      if (reply.ok) this.#emit("group", (reply as Reply & { group: Group }).group);
      else this.#emit("groupClosed", { id: this.#groupQuery.id, error: reply.error });
    } else if (name.startsWith("group:")) return;
    else if (payload !== this.#boardQuery) this.#watched.heard(name, payload, reply);
    // The first page is given out here, not when its promise settles, so that no later update can overtake it.
    else if (reply.ok) this.#emit("board", reply as AnyBoardPage & Reply);
  }
}
