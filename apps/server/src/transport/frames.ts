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
