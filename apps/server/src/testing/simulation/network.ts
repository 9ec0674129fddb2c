import type { Wire } from "@numberhall/client";
import { pick } from "@numberhall/rules";
import type { Services } from "../../services.ts";
import type { Push } from "../../rooms/runtime/watcher.ts";
import type { Identity } from "../../players/credentials.ts";
import { AddressLimits } from "../../socket/limits.ts";
import { Session } from "../../socket/session.ts";
import type { Referee } from "./referee.ts";
import type { Faults } from "./faults.ts";

/** How long either end takes to notice that the other has fallen silent. */
export const HEARTBEAT_MS = 27_000;
const LIMITS = { maxRooms: 1_000, addressConnections: 1_000, addressRooms: 1_000, addressMisses: 1_000 };

export interface Server {
  readonly services: Services;
  readonly connections: Set<Connection>;
}

export interface Network {
  readonly servers: Server[];
  readonly faults: Faults;
  readonly referee: Referee;
  /** What a server is given in place of the payload that was sent. */
  readonly tamper: (payload: any) => object;
  /** If not, a connection that a card has signed in never has that card checked again. */
  readonly checksCards: boolean;
}

/** One direction of a connection: late, but in order, and as JSON. */
function pipe(faults: Faults, isBroken: () => boolean) {
  const queue: (() => void)[] = [];
  return (message: unknown, deliver: (message: any) => void) => {
    const text = JSON.stringify(message);
    queue.push(() => isBroken() || deliver(JSON.parse(text)));
    setTimeout(() => queue.shift()!(), faults.lag());
  };
}

export class Connection extends Session {
  broken = false;
  readonly #network: Network;
  readonly #server: Server;
  readonly #receive: (name: string, payload?: unknown) => void;
  readonly #up: ReturnType<typeof pipe>;
  readonly #down: ReturnType<typeof pipe>;

  constructor(network: Network, identity: Identity, receive: (name: string, payload?: unknown) => void) {
    const server = pick(network.servers, network.faults.random);
    const connection = { id: "simulated", address: identity.playerId, emit: () => undefined };
    super(connection, server.services, new AddressLimits(LIMITS), identity);
    [this.#network, this.#server, this.#receive] = [network, server, receive];
    this.#up = pipe(network.faults, () => !this.open);
    this.#down = pipe(network.faults, () => this.broken);
    server.connections.add(this);
    this.welcome();
  }

  push({ name, payload }: Push) {
    this.#network.referee.sent(this.playerId, payload);
    this.#down(payload, (message) => this.#receive(name, message));
  }

  override recheck(tell: boolean) {
    return this.#network.checksCards ? super.recheck(tell) : Promise.resolve();
  }

  send(name: string, payload: object, answered: (reply: any) => void) {
    const { referee, tamper, faults } = this.#network;
    if (this.broken) return;
    this.#up(payload, (arrived) => {
      const { playerId } = this;
      if (!this.#network.checksCards) this.account = { ...this.account, hasCard: false };
      const judge = referee.asked(playerId, name, arrived);
      void this.request(name, tamper(arrived)).then((answer) => {
        // A card that turns out to have been replaced is answered as a stranger.
        if (this.playerId === playerId) judge(answer);
        else referee.sent(this.playerId, answer);
        if (faults.inject("lost answer", 25)) this.cut();
        this.#down(answer, answered);
      });
    });
  }

  /** The two ends notice at different times, and requests that are on their way may still arrive. */
  cut(noticedAfterMs = 0) {
    if (this.broken) return;
    this.broken = true;
    this.#server.connections.delete(this);
    setTimeout(() => this.close(), noticedAfterMs + this.#network.faults.lag());
    setTimeout(() => this.#receive("disconnect"), noticedAfterMs + this.#network.faults.lag());
  }
}

/** Behaves as a Socket.IO socket does, down to reconnecting by itself. */
export class SimulatedWire implements Wire {
  active = false;
  connection: Connection | null = null;
  readonly #network: Network;
  readonly #identity: Identity;
  readonly #listeners = new Map<string, (message: any) => void>();
  #dialling: NodeJS.Timeout | undefined;

  constructor(network: Network, identity: Identity) {
    [this.#network, this.#identity] = [network, identity];
    this.connect();
  }

  on(event: string, listener: (message: never) => void) {
    this.#listeners.set(event, listener as never);
  }

  emit(name: string, payload: object, answered: (reply: any) => void) {
    const { faults, servers } = this.#network;
    this.connection?.send(name, payload, answered);
    if (servers.length === 0 || !faults.inject("repeated request", 8)) return;
    // The same request on another connection, as from a duplicated tab or a proxy that tries again.
    const other = new Connection(this.#network, this.#identity, () => undefined);
    setTimeout(() => other.send(name, payload, () => other.cut()), faults.random(300));
  }

  connect() {
    this.active = true;
    clearTimeout(this.#dialling);
    this.#dialling = setTimeout(() => this.#dial(), 50 + this.#network.faults.random(400));
  }

  disconnect() {
    this.active = false;
    clearTimeout(this.#dialling);
    this.#ended();
  }

  #dial() {
    if (this.connection) return;
    if (this.#network.servers.length === 0) return this.connect();
    const connection: Connection = new Connection(this.#network, this.#identity, (name, payload) => {
      if (connection !== this.connection) return;
      if (name === "disconnect") this.#ended();
      else this.#listeners.get(name)?.(payload);
    });
    this.connection = connection;
  }

  #ended() {
    if (!this.connection) return;
    this.connection.cut();
    this.connection = null;
    this.#listeners.get("disconnect")?.(undefined);
    if (this.active) this.connect();
  }
}
