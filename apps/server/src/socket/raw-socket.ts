// The two things that are taken from a socket's undocumented handle. Each has a plain way to fall back on.

import { Socket } from "node:net";
import type { Duplex } from "node:stream";

interface Handled {
  _handle?: { fd?: number; reading?: boolean; readStop?(): void; useUserBuffer?: unknown } | null;
}

/** Every socket reads into this, so its contents last only until the next read. */
const inbox = Buffer.allocUnsafeSlow(65_536);

/** Negative if there is none, as on Windows. */
export function descriptorOf(stream: Duplex): number {
  return (stream as Handled)._handle?.fd ?? -1;
}

/**
 * The same connection as a socket that calls `onRead` in place of allocating a buffer for each read, which a server
 * cannot ask for when it accepts one. Returns `stream` itself if that cannot be done.
 */
export function withSharedReads(stream: Duplex, onRead: (length: number, bytes: Buffer) => boolean): Duplex {
  const handle = (stream as Handled)._handle;
  const idle = stream.readable && stream.readableLength === 0 && stream.writableLength === 0;
  if (!idle || !handle?.readStop || !handle.useUserBuffer) return stream;
  handle.readStop();
  handle.reading = false;
  (stream as Handled)._handle = null;
  stream.destroy();
  const options = { handle, allowHalfOpen: true, onread: { buffer: inbox, callback: onRead } };
  return new Socket(options);
}
