import { pick, seededRandom } from "@numberhall/rules";
import { pino } from "pino";
import { openServices, type Services } from "../../services.ts";
import { Monitor } from "../../operations/monitor.ts";
import { identify } from "../../players/credentials.ts";
import { Actor } from "./actor.ts";
import { memoryStore } from "./memory-store.ts";
import { HEARTBEAT_MS, type Network, type Server } from "./network.ts";
import { Referee } from "./referee.ts";
import { unreliable, Faults } from "./faults.ts";

/** A safeguard to switch off, from outside, in order to see that the referee notices. */
export type Breakage = "version check" | "duplicate check";

const SERVERS = 3;
const PEOPLE = 7;

/** Real servers and real clients, joined by a network and a store that cannot be relied on. */
export class World implements Network {
  readonly servers: (Server & { cutOff(): void })[] = [];
  readonly referee = new Referee();
  readonly memory = memoryStore((...write) => this.referee.appended(...write));
  readonly faults: Faults;
  readonly actors: Actor[];
  readonly tamper: Network["tamper"];
  #starting = 0;

  constructor(seed: number, breakage?: Breakage) {
    this.faults = new Faults(seededRandom(seed));
    // A server that never meets the same id twice is a server without the duplicate check.
    let arrivals = 0;
    this.tamper = (payload) =>
      breakage === "duplicate check" ? { ...payload, requestId: String(arrivals++) } : payload;
    if (breakage === "version check") {
      const { rooms } = this.memory.store;
      const { append } = rooms;
      rooms.append = (code, change) => append(code, { ...change, after: this.memory.lastStamp(code) });
    }
    const codes = () => [...this.referee.rooms.keys()];
    // The last two are one person in two tabs.
    this.actors = Array.from({ length: PEOPLE + 1 }, (_, index) => {
      const token = `${seed}-${Math.min(index, PEOPLE - 1)}`.padEnd(43, "x");
      return new Actor(this, identify(token), codes);
    });
  }

  step() {
    const { faults, servers } = this;
    const { random } = faults;
    if (servers.length + this.#starting < SERVERS && random(20) === 0) void this.#startServer();
    if (faults.stopped) return;
    if (servers.length > 0 && faults.inject("killed server", 200)) void this.stopServer(true);
    if (servers.length > 0 && faults.inject("stopped server", 400)) void this.stopServer(false);
    if (faults.inject("outage", 400)) faults.outageEndsAt = Date.now() + random(7_000);
    const { wire } = pick(this.actors, random);
    if (faults.inject("dropped connection", 25)) wire.connection?.cut();
    if (faults.inject("silent connection", 150)) wire.connection?.cut(HEARTBEAT_MS);
    for (const actor of this.actors) if (random(3) === 0) actor.act();
  }

  /** A killed server is cut off first, so nothing that it does while stopping reaches anyone. */
  async stopServer(killed: boolean) {
    const [server] = this.servers.splice(this.faults.random(this.servers.length), 1);
    const stopped = server!.services.stop();
    if (!killed) await stopped;
    server!.cutOff();
    for (const connection of server!.connections) connection.cut();
  }

  async #startServer() {
    let cut = false;
    this.#starting++;
    const write = (line: string) => {
      if (line.includes("A room cannot be read")) this.referee.violations.push(`lost: ${line}`);
      else if (!line.includes("The store failed")) this.referee.violations.push(`logged: ${line}`);
    };
    const store = unreliable(this.memory.store, this.faults, () => cut);
    const services: Services = await openServices(store, new Monitor(pino({}, { write })), {
      random: this.faults.random,
    });
    const connections: Server["connections"] = new Set();
    services.rooms.lease.onChange = (ready) => {
      for (const connection of connections) connection.push({ name: "server:status", payload: { ready } });
    };
    this.servers.push({ services, connections, cutOff: () => (cut = true) });
    this.#starting--;
  }
}
