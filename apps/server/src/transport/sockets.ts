import type { Server as HttpServer } from "node:http";
import { PROTOCOL_VERSION } from "@numberhall/protocol";
import { Server, type Socket } from "socket.io";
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

/** One transport carries one session, because the request that opened it is not kept for a second. */
function closeTogether(socket: Socket, session: SocketSession, door: Door, key: string): void {
  const close = (): void => {
    if (!session.open) return;
    door.leave(key);
    session.close();
    socket.conn.close();
  };
  socket.conn.on("close", close);
  socket.on("disconnect", close);
}

/** The opening request, its headers and the socket's own room would take a quarter of a connection's memory. */
function forgetHandshake(socket: Socket): void {
  Object.assign(socket, { handshake: null });
  // Engine.IO holds the request in a closure too, so it is emptied as well as dropped.
  Object.assign(socket.request, { headers: null, rawHeaders: [], url: "", _query: null });
  Object.assign(socket.conn, { request: null });
  void socket.leave(socket.id);
}

export function serveSockets(http: HttpServer, hall: Hall, config: Config, trust: Trust): Server {
  const limits = new AddressLimits(config);
  const door = new Door(config);
  const greeted = new WeakSet<Socket["conn"]>();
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
    const { conn } = socket;
    // A transport that closes while this waits for its turn would never be counted out.
    if (conn.readyState !== "open" || greeted.has(conn)) return;
    greeted.add(conn);
    const offered: unknown = socket.handshake.auth.token;
    const identity = identify(offered);
    const address = clientAddress(socket.request, trust);
    const pass = door.enter(address, isToken(offered) ? identity.playerId : undefined);
    if (!pass.ok) {
      greeted.delete(conn);
      next(Object.assign(new Error(pass.error.message), { data: pass.error }));
      return;
    }
    const session = new SocketSession(socket, hall, limits, identity, address);
    session.probation = pass.value.probation;
    if (session.probation) setTimeout(() => session.probation && session.drop(), PROBATION_MS).unref();
    socket.data = session;
    closeTogether(socket, session, door, pass.value.key);
    next();
  });

  io.on("connection", (socket) => {
    const session = socket.data as SocketSession;
    session.listen();
    session.push({
      name: "welcome",
      payload: { protocol: PROTOCOL_VERSION, playerId: session.playerId, token: session.token },
    });
    if (!hall.rooms.lease.ready) session.push({ name: "server:status", payload: { ready: false } });
    forgetHandshake(socket);
  });
  hall.rooms.lease.onChange = (ready) => {
    if (ready) hall.monitor.log.info("The store is back");
    io.emit("server:status", { ready });
  };
  return io;
}
