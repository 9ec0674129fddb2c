import { EventEmitter } from "node:events";
import { Client, type ClientOptions, type Wire } from "@numberhall/client";
import { PROTOCOL_VERSION } from "@numberhall/protocol";
import type { Config } from "@numberhall/server/config.ts";
import { openHall } from "@numberhall/server/services.ts";
import { createLogger } from "@numberhall/server/operations/logging.ts";
import { Monitor } from "@numberhall/server/operations/monitor.ts";
import type { Push } from "@numberhall/server/rooms/runtime/audience.ts";
import { openStore } from "@numberhall/server/store/open.ts";
import { identify } from "@numberhall/server/players/identity.ts";
import { AddressLimits } from "@numberhall/server/socket/limits.ts";
import { Session } from "@numberhall/server/socket/session.ts";

/** As a socket would deliver it: later, in order, and sharing nothing with the room's own state. */
function deliver<T>(message: T, receive: (message: T) => void): void {
  const text = JSON.stringify(message);
  setImmediate(() => receive(JSON.parse(text) as T));
}

class LocalSession extends Session {
  readonly #events = new EventEmitter();
  /** It cannot drop, so there is nothing to reconnect. */
  readonly wire: Wire = {
    active: true,
    on: (event, listener) => this.#events.on(event, listener as (message: unknown) => void),
    emit: (event, payload, answered) => this.request(event, payload, (answer) => deliver(answer, answered)),
    connect: () => this.welcome(),
    disconnect: () => undefined,
  };

  push({ name, payload }: Push): void {
    deliver(payload, (copy) => this.#events.emit(name, copy));
  }

  welcome(): void {
    const { playerId, token } = this;
    this.push({ name: "welcome", payload: { protocol: PROTOCOL_VERSION, playerId, token } });
  }
}

/** The whole game in this process, with no port. It takes no lock, so a server may share the store. */
export async function openLocal(
  config: Config,
  options: ClientOptions,
): Promise<{ client: Client; close(): Promise<void> }> {
  const store = await openStore(config, false);
  const hall = await openHall(store, new Monitor(createLogger("error")));
  const session = new LocalSession(hall, new AddressLimits(config), identify(options.token), "local");
  const client = new Client(() => session.wire, options);
  session.welcome();
  return {
    client,
    async close() {
      client.close();
      session.close();
      await hall.stop();
      await store.close();
    },
  };
}
