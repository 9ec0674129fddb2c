// Socket.IO does the handshake, heartbeats, polling and anything unusual. Its layers cost as much as a move does,
// so plain requests, answers and pushes are read and written here, in its own wire format.

import type { Socket as Stream } from "node:net";
import type { Socket } from "socket.io";
import type { Hall } from "../hall.ts";
import type { Push } from "../runtime/audience.ts";
import { frameOf } from "./frames.ts";
import type { Identity } from "./identity.ts";
import type { AddressLimits } from "./limits.ts";
import { Session } from "./session.ts";

const BACKLOG_BYTES = 1 << 20;
const BACKLOG_PACKETS = 500;
/** An event in the default namespace, with the number of its acknowledgement. */
const REQUEST = /^2\d{1,15}\["/;

/** Engine.IO keeps what it could not send yet in `writeBuffer`, without any bound of its own. */
interface Backlogged {
  readonly writeBuffer: readonly { data?: { length: number } }[];
}

/** One large download is no sign of a client that has stopped reading, so the largest packet is not counted. */
function isBacklogged({ writeBuffer }: Backlogged): boolean {
  if (writeBuffer.length < 2) return false;
  const sizes = writeBuffer.map((packet) => packet.data?.length ?? 0);
  return (
    sizes.length > BACKLOG_PACKETS ||
    sizes.reduce((sum, size) => sum + size, 0) - Math.max(...sizes) > BACKLOG_BYTES
  );
}

function parseEvent(json: string): unknown[] | null {
  try {
    return JSON.parse(json) as unknown[];
  } catch {
    return null;
  }
}

export class SocketSession extends Session {
  readonly #socket: Socket;
  /** The TCP stream of a connection that began as a WebSocket, once the client has been welcomed. */
  #stream: Stream | null = null;
  #largestFrame = 0;

  constructor(socket: Socket, hall: Hall, limits: AddressLimits, identity: Identity, address: string) {
    super(hall, limits, identity, address);
    this.#socket = socket;
  }

  /** Call once Socket.IO has connected it. */
  listen(): void {
    const { conn, handshake, request } = this.#socket;
    if (handshake.query.transport === "websocket") this.#stream = request.socket;
    const [standard] = conn.listeners("data") as [(data: unknown) => void];
    conn.off("data", standard).on("data", (data: unknown) => {
      if (!this.#readRequest(data)) standard(data);
    });
    this.#socket.onAny((name: unknown, ...args: unknown[]) => {
      const ack = typeof args.at(-1) === "function" ? (args.pop() as (answer: unknown) => void) : undefined;
      this.request(name, args[0], (answer) => {
        ack?.(answer);
        this.#dropIfBacklogged();
      });
    });
  }

  push(push: Push): void {
    push.packet ??= `2${JSON.stringify([push.name, push.payload])}`;
    if (this.#isDirect()) this.#writeFrame((push.frame ??= frameOf(push.packet)));
    else this.#writePacket(push.packet);
  }

  /** Ends the transport, not the Socket.IO session: a client then reconnects by itself. */
  drop(): void {
    this.#stream?.destroy();
    this.#socket.conn.close(true);
  }

  #readRequest(data: unknown): boolean {
    if (typeof data !== "string" || !this.open || !REQUEST.test(data)) return false;
    const start = data.indexOf("[");
    const event = parseEvent(data.slice(start));
    if (!event) return false;
    const ackId = data.slice(1, start);
    // A UTF-16 unit takes at most three bytes.
    this.request(
      event[0],
      event[1],
      (answer) => this.#send(`3${ackId}[${JSON.stringify(answer)}]`),
      data.length * 3,
    );
    return true;
  }

  #send(packet: string): void {
    if (this.#isDirect()) this.#writeFrame(frameOf(packet));
    else this.#writePacket(packet);
  }

  /** Nothing may overtake what Engine.IO still holds. */
  #isDirect(): boolean {
    const { conn } = this.#socket;
    return (
      this.#stream?.writable === true &&
      conn.readyState === "open" &&
      (conn as unknown as Backlogged).writeBuffer.length === 0
    );
  }

  #writeFrame(frame: Uint8Array): void {
    const stream = this.#stream;
    if (!stream || stream.write(frame)) return;
    this.#largestFrame = Math.max(this.#largestFrame, frame.length);
    if (stream.writableLength - this.#largestFrame > BACKLOG_BYTES) this.drop();
  }

  #writePacket(packet: string): void {
    this.#socket.conn.write(packet);
    this.#dropIfBacklogged();
  }

  #dropIfBacklogged(): void {
    if (isBacklogged(this.#socket.conn as unknown as Backlogged)) this.drop();
  }
}
