import { io, type ManagerOptions } from "socket.io-client";
import { Client, type ClientOptions } from "./client.ts";

export interface ConnectOptions extends ClientOptions {
  /** Passed on to Socket.IO. */
  socket?: Partial<ManagerOptions>;
}

/** Connects to the server at `url`, which may have a base path. */
export function connect(url: string, options: ConnectOptions = {}): Client {
  const { origin, pathname } = new URL(url);
  return new Client(
    (token) =>
      io(origin, {
        path: `${pathname.replace(/\/+$/, "")}/socket.io`,
        auth: (send) => {
          send({ token: token() });
        },
        forceNew: true,
        transports: ["websocket", "polling"],
        // School networks block WebSockets.
        tryAllTransports: true,
        reconnectionDelay: 200,
        reconnectionDelayMax: 1_500,
        timeout: 5_000,
        ...options.socket,
      }),
    options,
  );
}
