import type { Socket } from "socket.io";

/** What may wait for a client besides its largest message, because one download is no sign that it has stopped reading. */
const BACKLOG_BYTES = 1 << 20;

/** Engine.IO holds what a client has not read without any bound, so this drops a client that falls too far behind. */
export function limitBacklog(connection: Socket["conn"]): void {
  let [bytes, largest] = [0, 0];
  connection.on("flush", () => (bytes = largest = 0));
  connection.on("packetCreate", ({ data }: { data?: { length: number } }) => {
    const size = data?.length ?? 0;
    bytes += size;
    largest = Math.max(largest, size);
    // Not at once, because the packet may be one of a push that is still going out to the room's other watchers.
    if (bytes - largest > BACKLOG_BYTES) queueMicrotask(() => connection.close(true));
  });
}
