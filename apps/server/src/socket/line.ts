import type { Push } from "../rooms/runtime/audience.ts";

/** What carries one session. */
export interface Line {
  push(push: Push): void;
  /** Ends the transport, not the Socket.IO session: a client then reconnects by itself. */
  drop(): void;
}

/** What both kinds of line keep to, under Socket.IO's names. */
export const LINE_TERMS = {
  // A phone that has gone to sleep shows as away within half a minute.
  pingInterval: 15_000,
  pingTimeout: 12_000,
  connectTimeout: 10_000,
  // Polling sends several messages in one body. Each is held to its own limit once it is read.
  maxHttpBufferSize: 65_536,
} as const;

/** What may wait for a client, besides its largest message: one download is no sign that it has stopped reading. */
export const BACKLOG_BYTES = 1 << 20;

/** A push in Socket.IO's wire format. */
export function packetOf(push: Push): string {
  return (push.packet ??= `2${JSON.stringify([push.name, push.payload])}`);
}
