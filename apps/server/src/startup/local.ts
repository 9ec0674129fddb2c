import { EventEmitter } from "node:events";
import type { Answer, RequestName } from "@numberhall/protocol";
import type { Config } from "../config.ts";
import { openStore } from "../maintenance/open.ts";
import { chooseZoneForTerminal } from "../maintenance/time-zone.ts";
import { createLogger, Monitor } from "../operations/monitor.ts";
import { identify } from "../players/credentials.ts";
import { openServices, type Services } from "../services.ts";
import { AddressLimits } from "../socket/limits.ts";
import { Session } from "../socket/session.ts";

export interface LocalServer {
  /** Takes the place of a client's socket. It cannot drop, so it is always active. */
  readonly wire: {
    readonly active: true;
    on(event: string, listener: (message: never) => void): unknown;
    emit(event: string, payload: object, answered: (answer: Answer<RequestName>) => void): void;
    connect(): void;
    disconnect(): void;
  };
  close(): Promise<void>;
}

/** Delivers as a socket would: later, in order, and sharing nothing with the room's own state. */
function deliver<T>(message: T, receive: (message: T) => void): void {
  const text = JSON.stringify(message);
  setImmediate(() => receive(JSON.parse(text) as T));
}

/** The whole server in this process, for one player and with no port. It takes no lock, so a server may share the store. */
export async function openLocalServer(config: Config, token?: string): Promise<LocalServer> {
  const store = await openStore(config, false);
  await chooseZoneForTerminal(store);
  const services = await openServices(store, new Monitor(createLogger("error")));
  const pushes = new EventEmitter();
  const emit = (name: string, payload: object): void => deliver(payload, (copy) => pushes.emit(name, copy));
  const connection = { id: "local", address: "local", emit };
  const session = new Session(connection, services, new AddressLimits(config), identify(token));
  session.welcome();
  return {
    wire: {
      active: true,
      on: (event, listener) => pushes.on(event, listener as (message: unknown) => void),
      emit: (event, payload, answered) =>
        void session.request(event, payload).then((answer) => deliver(answer, answered)),
      connect: () => session.welcome(),
      disconnect: () => undefined,
    },
    async close() {
      session.close();
      await services.stop();
      await store.close();
    },
  };
}

/** For an operator's command that changes a player, a room or a list. It takes no lock, so it works beside a running server. */
export async function withServices<T>(config: Config, work: (services: Services) => Promise<T>): Promise<T> {
  const store = await openStore(config, false);
  try {
    const services = await openServices(store, new Monitor(createLogger("error")));
    return await work(services).finally(() => services.stop());
  } finally {
    await store.close();
  }
}
