import type { Socket } from "socket.io";
import type { Hall } from "../hall.ts";
import type { Push } from "../runtime/audience.ts";
import type { Identity } from "./identity.ts";
import type { AddressLimits } from "./limits.ts";
import { Session } from "./session.ts";

const BACKLOG_BYTES = 1 << 20;
const BACKLOG_PACKETS = 500;

/** Engine.IO keeps what it could not send yet in `writeBuffer`, without any bound of its own. */
interface Backlogged {
  readonly writeBuffer: readonly { data?: { length: number } }[];
}

function isBacklogged({ writeBuffer }: Backlogged): boolean {
  if (writeBuffer.length < 2) return false;
  const sizes = writeBuffer.map((packet) => packet.data?.length ?? 0);
  // One large download is no sign of a client that has stopped reading.
  return (
    sizes.length > BACKLOG_PACKETS ||
    sizes.reduce((sum, size) => sum + size, 0) - Math.max(...sizes) > BACKLOG_BYTES
  );
}

export class SocketSession extends Session {
  readonly #socket: Socket;

  constructor(socket: Socket, hall: Hall, limits: AddressLimits, identity: Identity, address: string) {
    super(hall, limits, identity, address);
    this.#socket = socket;
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const ack = typeof args.at(-1) === "function" ? (args.pop() as (answer: unknown) => void) : undefined;
      this.request(name, args[0], (answer) => {
        ack?.(answer);
        this.#dropIfBacklogged();
      });
    });
  }

  push(push: Push): void {
    // A Socket.IO event in the default namespace, written by hand so that a room encodes it once.
    push.encoded ??= `2${JSON.stringify([push.name, push.payload])}`;
    this.#socket.conn.write(push.encoded);
    this.#dropIfBacklogged();
  }

  /** Ends the transport, not the Socket.IO session: a client then reconnects by itself. */
  drop(): void {
    this.#socket.conn.close(true);
  }

  #dropIfBacklogged(): void {
    if (isBacklogged(this.#socket.conn as unknown as Backlogged)) this.drop();
  }
}
