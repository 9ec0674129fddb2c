// Connections that open by polling, whether or not they upgrade later. Socket.IO's own server carries these.

import type { IncomingMessage, Server as HttpServer } from "node:http";
import { Server, type ServerOptions, type Socket } from "socket.io";
import type { Push } from "../rooms/runtime/audience.ts";
import type { Guests } from "./guests.ts";
import { BACKLOG_BYTES, LINE_TERMS, packetOf, type Line } from "./line.ts";
import type { Session } from "./session.ts";

const BACKLOG_PACKETS = 500;

/** Engine.IO keeps what it could not send yet in `writeBuffer`, without any bound of its own. */
interface Backlogged {
  readonly writeBuffer: readonly { data?: { length: number } }[];
}

function isBacklogged({ writeBuffer }: Backlogged): boolean {
  if (writeBuffer.length < 2) return false;
  const sizes = writeBuffer.map((packet) => packet.data?.length ?? 0);
  return (
    sizes.length > BACKLOG_PACKETS ||
    sizes.reduce((sum, size) => sum + size, 0) - Math.max(...sizes) > BACKLOG_BYTES
  );
}

class PollingLine implements Line {
  readonly #socket: Socket;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  carry(session: Session, guests: Guests): void {
    const socket = this.#socket;
    // One transport carries one session.
    const close = (): void => {
      guests.dismiss(session);
      socket.conn.close();
    };
    socket.conn.on("close", close);
    socket.on("disconnect", close).onAny((name: unknown, ...args: unknown[]) => {
      const ack = typeof args.at(-1) === "function" ? (args.pop() as (answer: unknown) => void) : undefined;
      session.request(name, args[0], (answer) => {
        ack?.(answer);
        this.#dropIfBacklogged();
      });
    });
  }

  push(push: Push): void {
    this.#socket.conn.write(packetOf(push));
    this.#dropIfBacklogged();
  }

  drop(): void {
    this.#socket.conn.close(true);
  }

  #dropIfBacklogged(): void {
    if (isBacklogged(this.#socket.conn as unknown as Backlogged)) this.drop();
  }
}

export function servePolling(
  http: HttpServer,
  guests: Guests,
  addressOf: (request: IncomingMessage) => string,
  options: Pick<ServerOptions, "cors" | "allowRequest">,
): Server {
  const greeted = new WeakSet<Socket["conn"]>();
  const io = new Server(http, { ...LINE_TERMS, ...options, serveClient: false });
  io.use((socket, next) => {
    const { conn, request, handshake } = socket;
    // A transport that closes while this waits for its turn would never be counted out.
    if (conn.readyState !== "open" || greeted.has(conn)) return;
    const line = new PollingLine(socket);
    const session = guests.admit(line, addressOf(request), handshake.auth.token);
    if (!session.ok) {
      next(Object.assign(new Error(session.error.message), { data: session.error }));
      return;
    }
    greeted.add(conn);
    line.carry(session.value, guests);
    socket.data = session.value;
    next();
  });
  io.on("connection", (socket) => guests.welcome(socket.data as Session));
  return io;
}
