import { io, type ManagerOptions } from "socket.io-client";
import { Client, type ClientOptions } from "./client.ts";
import { findRoute, optionsFor, type Route } from "./transports.ts";

export interface ConnectOptions extends ClientOptions {
  /** Passed on to Socket.IO. With `transports`, the client tries no others. */
  socket?: Partial<ManagerOptions>;
  /** The way to begin with, and a listener for the one that works, for a program that remembers it. */
  route?: Route;
  onRoute?: (route: Route) => void;
}

/** Connects to the server at `url`, which may have a base path. */
export function connect(url: string, options: ConnectOptions = {}): Client {
  const { origin, pathname } = new URL(url);
  const { route = "websocket", onRoute = () => undefined } = options;
  return new Client((token) => {
    const socket = io(origin, {
      path: `${pathname.replace(/\/+$/, "")}/socket.io`,
      auth: (send) => {
        send({ token: token() });
      },
      forceNew: true,
      ...optionsFor(route),
      tryAllTransports: true,
      reconnectionDelay: 200,
      reconnectionDelayMax: 1_500,
      timeout: 5_000,
      ...options.socket,
    });
    if (!options.socket?.transports) findRoute(socket, route, onRoute);
    return socket;
  }, options);
}
