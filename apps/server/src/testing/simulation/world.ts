import { Client } from "@numberhall/client";
import { pick, seededRandom } from "@numberhall/rules";
import { pino } from "pino";
import { openServices } from "../../services.ts";
import { Monitor } from "../../operations/monitor.ts";
import { identify } from "../../players/credentials.ts";
import { School } from "../school/school.ts";
import { Actor } from "./actor.ts";
import { Clock } from "./clock.ts";
import { memoryStore } from "./memory-store.ts";
import { HEARTBEAT_MS, SimulatedWire, type Network, type Server } from "./network.ts";
import { Referee } from "./referee.ts";
import { unreliable, Faults } from "./faults.ts";

/** A safeguard to switch off, from outside, in order to see that the referee notices. */
export type Breakage = "version check" | "duplicate check" | "card check" | "copy of progress";

const SERVERS = 3;
const PEOPLE = 7;

/** Real servers and real clients, joined by a network and a store that cannot be relied on. */
export class World implements Network {
  readonly clock = new Clock(Date.UTC(2030, 0, 2, 9));
  readonly servers: (Server & { cutOff(): void })[] = [];
  readonly referee = new Referee();
  readonly memory = memoryStore(this.referee);
  readonly faults: Faults;
  readonly actors: Actor[];
  readonly school: School;
  readonly tamper: Network["tamper"];
  readonly checksCards: boolean;
  readonly #schoolWires: SimulatedWire[] = [];
  #starting = 0;

  constructor(seed: number, breakage?: Breakage) {
    this.faults = new Faults(seededRandom(seed));
    // A server that never meets the same id twice is a server without the duplicate check.
    let arrivals = 0;
    this.tamper = (payload) =>
      breakage === "duplicate check" ? { ...payload, requestId: String(arrivals++) } : payload;
    this.checksCards = breakage !== "card check";
    this.#breakStore(breakage);
    const codes = () => [...this.referee.rooms.values()].flatMap(({ code, group }) => (group ? [] : [code]));
    // The last two are one person in two tabs.
    this.actors = Array.from({ length: PEOPLE + 1 }, (_, index) => {
      const token = `${seed}-${Math.min(index, PEOPLE - 1)}`.padEnd(43, "x");
      return new Actor(this, identify(token), codes);
    });
    const { random } = this.faults;
    this.school = new School({
      random,
      pause: (ms) => new Promise((resolve) => setTimeout(resolve, ms - random(ms / 2))),
      connect: (token) => {
        const wire = new SimulatedWire(this, identify(token));
        this.#schoolWires.push(wire);
        return new Client(() => wire, { patienceMs: Infinity });
      },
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
    const wires = [...this.actors.map((actor) => actor.wire), ...this.#schoolWires];
    const wire = pick(
      wires.filter(({ active }) => active),
      random,
    );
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

  #breakStore(breakage?: Breakage) {
    const { rooms, records } = this.memory.store;
    const [{ append }, { commit }] = [rooms, records];
    if (breakage === "version check")
      rooms.append = (code, change) => append(code, { ...change, after: this.memory.lastStamp(code) });
    if (breakage !== "copy of progress") return;
    // Only a round that came from another class has its review with it.
    records.commit = (id, change) => {
      const kept = Object.entries(change.parts).filter(([, text]) => !text?.includes('"review":'));
      return commit(id, { ...change, parts: Object.fromEntries(kept) });
    };
  }

  async #startServer() {
    let cut = false;
    this.#starting++;
    const write = (line: string) => {
      if (line.includes("A room cannot be read")) this.referee.violations.push(`lost: ${line}`);
      else if (!line.includes("The store failed")) this.referee.violations.push(`logged: ${line}`);
    };
    const store = unreliable(this.memory.store, this.faults, () => cut);
    const monitor = new Monitor(pino({}, { write }));
    // A server that cannot read its store as it starts exits, and another is started later.
    const services = await openServices(store, monitor, { random: this.faults.random }).catch((error) =>
      monitor.failed(error),
    );
    this.#starting--;
    if (!services) return;
    const connections: Server["connections"] = new Set();
    services.rooms.lease.onChange = (ready) => {
      for (const connection of connections) connection.push({ name: "server:status", payload: { ready } });
    };
    this.servers.push({ services, connections, cutOff: () => (cut = true) });
  }
}
