import { isUtf8 } from "node:buffer";
import type { Duplex } from "node:stream";
import { withSharedReads } from "./raw-socket.ts";

const FINAL_TEXT = 0x81;
const MASKED = 0x80;
/** In place of a length: the next two bytes hold it. */
const LONGER = 126;
const MASK_BYTES = 4;
const unmasked = Buffer.allocUnsafeSlow(65_536);

export interface TextListener {
  receive(text: string, bytes: number): void;
}

/**
 * Reads the usual WebSocket frame (RFC 6455, section 5.2): a whole text message that arrived in one piece.
 * From the first that is anything else, the rest of the connection is left in `stream`, for `ws` to read.
 */
export class FrameReader {
  readonly stream: Duplex;
  listener: TextListener | null = null;
  #usual = true;

  constructor(stream: Duplex) {
    this.stream = withSharedReads(stream, (length, bytes) => this.#read(bytes, length));
  }

  /** False pauses the socket until `stream` is read. */
  #read(bytes: Buffer, end: number): boolean {
    let start = 0;
    while (this.#usual && start < end) {
      const next = this.#readFrame(bytes, start, end);
      this.#usual = next > start;
      start = next;
    }
    return start === end || this.stream.push(Buffer.from(bytes.subarray(start, end)));
  }

  /** Returns where the frame ends, or `start` if it is not the usual kind. */
  #readFrame(bytes: Buffer, start: number, end: number): number {
    if (!this.listener || end - start < 2 + MASK_BYTES || bytes[start] !== FINAL_TEXT) return start;
    const short = (bytes[start + 1] ?? 0) - MASKED;
    if (short < 0 || short > LONGER) return start;
    const length = short < LONGER ? short : bytes.readUInt16BE(start + 2);
    const mask = start + (short < LONGER ? 2 : 4);
    const body = mask + MASK_BYTES;
    if (body + length > end) return start;
    let bits = 0;
    for (let index = 0; index < length; index++)
      bits |= unmasked[index] = (bytes[body + index] ?? 0) ^ (bytes[mask + (index & 3)] ?? 0);
    if (bits > 0x7f && !isUtf8(unmasked.subarray(0, length))) return start;
    this.listener.receive(unmasked.toString("utf8", 0, length), length);
    return body + length;
  }
}
