import type { IncomingMessage, Server as HttpServer } from "node:http";
import type { Duplex } from "node:stream";
import type { Config } from "../config.ts";
import type { Hall } from "../services.ts";
import { clientAddress, isAllowedOrigin, type Trust } from "../http/addresses.ts";
import { Guests } from "./guests.ts";
import { servePolling } from "./polling.ts";
import { opensWebSocket, serveWebSockets } from "./websockets.ts";

/** Transports that have yet to be let in, or turned away, by name. */
const HANDSHAKES = 5_000;

type UpgradeListener = (request: IncomingMessage, stream: Duplex, head: Buffer) => void;

export interface Sockets {
  count(): number;
  /** Also closes the HTTP server, without waiting for peers that may no longer answer. */
  close(): void;
}

export function serveSockets(http: HttpServer, hall: Hall, config: Config, trust: Trust): Sockets {
  const guests = new Guests(hall, config);
  const addressOf = (request: IncomingMessage): string => clientAddress(request, trust);
  const count = (): number => webSockets.count() + io.engine.clientsCount;
  const objection = (request: IncomingMessage): string | null => {
    if (!isAllowedOrigin(request, config, trust)) return "This site may not connect. See ALLOWED_ORIGINS.";
    return count() >= guests.count + HANDSHAKES ? "Too many connections are opening." : null;
  };

  const webSockets = serveWebSockets(guests);
  const io = servePolling(http, guests, addressOf, {
    cors: config.allowedOrigins.length > 0 ? { origin: config.allowedOrigins } : undefined,
    allowRequest(request, decide) {
      const why = objection(request);
      decide(why, why === null);
    },
  });
  // Socket.IO keeps every other upgrade, and words each refusal.
  const [standard] = http.listeners("upgrade") as [UpgradeListener];
  http.off("upgrade", standard).on("upgrade", (request, stream, head) => {
    if (opensWebSocket(request) && !objection(request))
      webSockets.accept(request, stream, head, addressOf(request));
    else standard(request, stream, head);
  });

  hall.rooms.lease.onChange = (ready) => {
    if (ready) hall.monitor.log.info("The store is back");
    guests.pushToAll({ name: "server:status", payload: { ready } });
  };
  return {
    count,
    close() {
      webSockets.close();
      void io.close().catch(() => undefined);
    },
  };
}
