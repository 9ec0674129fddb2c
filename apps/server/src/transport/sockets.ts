import type { Server as HttpServer } from "node:http";
import { PROTOCOL_VERSION } from "@numberhall/protocol";
import { Server } from "socket.io";
import type { Config } from "../config.ts";
import type { Hall } from "../hall.ts";
import { clientAddress, isAllowedOrigin, type Trust } from "./addresses.ts";
import { Door } from "./door.ts";
import { identify, isToken } from "./identity.ts";
import { AddressLimits } from "./limits.ts";
import { SocketSession } from "./socket-session.ts";

const PROBATION_MS = 10_000;
/** Polling sends several messages in one body. Each is held to its own limit once it is read. */
const BODY_BYTES = 65_536;
/** Transports that have yet to be let in, or turned away, by name. */
const HANDSHAKES = 5_000;

export function serveSockets(http: HttpServer, hall: Hall, config: Config, trust: Trust): Server {
  const limits = new AddressLimits(config);
  const door = new Door(config);
  const io: Server = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: BODY_BYTES,
    // A phone that has gone to sleep shows as away within half a minute.
    pingInterval: 15_000,
    pingTimeout: 12_000,
    connectTimeout: PROBATION_MS,
    cors: config.allowedOrigins.length > 0 ? { origin: config.allowedOrigins } : undefined,
    allowRequest(request, decide) {
      if (!isAllowedOrigin(request, config, trust))
        decide("This site may not connect. See ALLOWED_ORIGINS.", false);
      else if (io.engine.clientsCount >= door.connections + HANDSHAKES)
        decide("Too many connections are opening.", false);
      else decide(null, true);
    },
  });

  io.use((socket, next) => {
    // A transport that closes while this waits for its turn would never be counted out.
    if (socket.conn.readyState !== "open") return;
    const offered: unknown = socket.handshake.auth.token;
    const identity = identify(offered);
    const address = clientAddress(socket.request, trust);
    const pass = door.enter(address, isToken(offered) ? identity.playerId : undefined);
    if (!pass.ok) {
      next(Object.assign(new Error(pass.error.message), { data: pass.error }));
      return;
    }
    const session = new SocketSession(socket, hall, limits, identity, address);
    const { key, probation } = pass.value;
    session.probation = probation;
    if (probation) setTimeout(() => session.probation && session.drop(), PROBATION_MS).unref();
    const close = (): void => {
      if (!session.open) return;
      socket.conn.off("close", close);
      door.leave(key);
      session.close();
    };
    socket.conn.on("close", close);
    socket.on("disconnect", close);
    socket.data = identity;
    next();
  });

  io.on("connection", (socket) => {
    socket.emit("welcome", { protocol: PROTOCOL_VERSION, ...(socket.data as object) });
    if (!hall.rooms.lease.ready) socket.emit("server:status", { ready: false });
  });
  hall.rooms.lease.onChange = (ready) => {
    if (ready) hall.monitor.log.info("The store is back");
    io.emit("server:status", { ready });
  };
  return io;
}
