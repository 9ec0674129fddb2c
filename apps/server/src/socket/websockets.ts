// Connections that open as WebSockets, which is nearly all of them. Socket.IO's own server would hold more memory
// for each than a player's whole share of a room, so `ws` carries these, in Socket.IO's wire format.

import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { repeat } from "../operations/repeat.ts";
import { FrameReader } from "./frame-reader.ts";
import type { Guests } from "./guests.ts";
import { LINE_TERMS } from "./line.ts";
import { BEAT_MS, WebSocketLine } from "./websocket-line.ts";

/** Whether it opens a connection, as opposed to upgrading one that polls. */
export function opensWebSocket({ url = "" }: IncomingMessage): boolean {
  const [path, search] = url.split("?", 2);
  const query = new URLSearchParams(search);
  return (
    path === "/socket.io/" &&
    query.get("EIO") === "4" &&
    query.get("transport") === "websocket" &&
    !query.has("sid")
  );
}

export interface WebSockets {
  count(): number;
  accept(request: IncomingMessage, stream: Duplex, head: Buffer, address: string): void;
  close(): void;
}

export function serveWebSockets(guests: Guests): WebSockets {
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LINE_TERMS.maxHttpBufferSize,
  });
  const lines = new Map<WebSocket, WebSocketLine>();
  let beatAt = Date.now();
  const stopBeating = repeat(BEAT_MS, () => {
    const elapsedMs = Math.max(BEAT_MS, Date.now() - beatAt);
    beatAt = Date.now();
    for (const line of lines.values()) line.beat(elapsedMs);
  });

  // All sockets share these listeners, because a closure would keep its opening request alive.
  function onMessage(this: WebSocket, data: Buffer, isBinary: boolean): void {
    lines.get(this)?.receive(isBinary ? data : data.toString(), data.length);
  }
  function onError(this: WebSocket): void {
    lines.get(this)?.drop();
  }
  function onClose(this: WebSocket): void {
    lines.get(this)?.closed();
    lines.delete(this);
  }

  return {
    count: () => lines.size,
    accept(request, accepted, head, address) {
      // Bytes that came with the request would be read out of turn.
      const reader = head.length === 0 ? new FrameReader(accepted) : null;
      const stream = reader?.stream ?? accepted;
      server.handleUpgrade(request, stream, head, (socket) => {
        const line = new WebSocketLine(socket, stream, guests, address);
        lines.set(socket.on("message", onMessage).on("error", onError).on("close", onClose), line);
        if (reader) reader.listener = line;
        line.open();
      });
    },
    close() {
      stopBeating();
      server.close();
      guests.bursts.run();
      for (const line of lines.values()) line.close();
    },
  };
}
