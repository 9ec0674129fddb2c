import { PROTOCOL_VERSION } from "@numberhall/protocol";
import { accept, type Decision } from "@numberhall/rules";
import type { Config } from "../config.ts";
import type { Hall } from "../services.ts";
import type { Push } from "../rooms/runtime/audience.ts";
import type { Bursts } from "../rooms/runtime/pacing.ts";
import { Door } from "./door.ts";
import { identify, isToken, type Identity } from "../players/identity.ts";
import { AddressLimits } from "./limits.ts";
import type { Line } from "./line.ts";
import { Session } from "./session.ts";

const PROBATION_MS = 10_000;

class LineSession extends Session {
  readonly #line: Line;

  constructor(line: Line, hall: Hall, limits: AddressLimits, identity: Identity, address: string) {
    super(hall, limits, identity, address);
    this.#line = line;
  }

  push(push: Push): void {
    this.#line.push(push);
  }
}

/** The sessions that have been let in over the network. */
export class Guests {
  readonly bursts: Bursts;
  readonly #hall: Hall;
  readonly #limits: AddressLimits;
  readonly #door: Door;
  /** With what each is counted against at the door. */
  readonly #sessions = new Map<Session, string>();

  constructor(hall: Hall, config: Config) {
    this.bursts = hall.rooms.bursts;
    this.#hall = hall;
    this.#limits = new AddressLimits(config);
    this.#door = new Door(config);
  }

  get count(): number {
    return this.#sessions.size;
  }

  admit(line: Line, address: string, offeredToken: unknown): Decision<Session> {
    const identity = identify(offeredToken);
    const pass = this.#door.enter(address, isToken(offeredToken) ? identity.playerId : undefined);
    if (!pass.ok) return pass;
    const session = new LineSession(line, this.#hall, this.#limits, identity, address);
    session.probation = pass.value.probation;
    if (session.probation) setTimeout(() => session.probation && line.drop(), PROBATION_MS).unref();
    this.#sessions.set(session, pass.value.key);
    return accept(session);
  }

  welcome(session: Session): void {
    const { playerId, token } = session;
    session.push({ name: "welcome", payload: { protocol: PROTOCOL_VERSION, playerId, token } });
    if (!this.#hall.rooms.lease.ready) session.push({ name: "server:status", payload: { ready: false } });
  }

  /** Harmless to repeat. */
  dismiss(session: Session): void {
    const key = this.#sessions.get(session);
    if (key === undefined) return;
    this.#sessions.delete(session);
    this.#door.leave(key);
    session.close();
  }

  pushToAll(push: Push): void {
    for (const session of this.#sessions.keys()) session.push(push);
  }
}
