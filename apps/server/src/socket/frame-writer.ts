import { writeSync } from "node:fs";
import type { Duplex } from "node:stream";
import { BACKLOG_BYTES } from "./line.ts";
import { descriptorOf } from "./raw-socket.ts";

const FINAL_TEXT = 0x81;
/** Engine.IO's mark for a message. */
const MESSAGE = 0x34;

/** A Socket.IO packet as one WebSocket frame (RFC 6455, section 5.2), ready for a single write. */
export function frameOf(packet: string): Buffer {
  const length = Buffer.byteLength(packet) + 1;
  const header = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame[header] = MESSAGE;
  frame.write(packet, header + 1);
  return frame;
}

/** Writes straight to a socket while the kernel has room, which spares the work of its stream. */
export class FrameWriter {
  readonly #stream: Duplex;
  readonly #descriptor: number;
  #largest = 0;

  constructor(stream: Duplex) {
    this.#stream = stream;
    this.#descriptor = descriptorOf(stream);
  }

  /** False if the client has stopped reading. */
  write(frame: Uint8Array): boolean {
    const stream = this.#stream;
    // A closed socket's descriptor may be someone else's by now.
    if (!stream.writable) return true;
    // Nothing may overtake what the stream still holds.
    const written = this.#descriptor >= 0 && stream.writableLength === 0 ? this.#writeAtOnce(frame) : 0;
    if (written === frame.length) return true;
    stream.write(frame.subarray(written));
    this.#largest = Math.max(this.#largest, frame.length);
    return stream.writableLength - this.#largest <= BACKLOG_BYTES;
  }

  #writeAtOnce(frame: Uint8Array): number {
    try {
      return writeSync(this.#descriptor, frame, 0, frame.length);
    } catch {
      // The stream waits for a full socket, and closes a broken one.
      return 0;
    }
  }
}
