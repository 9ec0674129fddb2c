import type { Socket } from "socket.io";

/** What may wait for a client besides its largest message, because one download is no sign that it has stopped reading. */
const BACKLOG_BYTES = 1 << 20;
/** About what a waiting packet takes in memory besides its text. */
const PACKET_BYTES = 100;

/** Engine.IO holds what a client has not read without any bound, so this calls `drop` for one that falls too far behind. */
export function limitBacklog(connection: Socket["conn"], drop: () => void): void {
  // Engine.IO flushes its queue only once the flush before has been written, so at most these two are unread.
  let [queued, largestQueued, flushed, largestFlushed] = [0, 0, 0, 0];
  const isOver = (): boolean => queued + flushed - Math.max(largestQueued, largestFlushed) > BACKLOG_BYTES;
  connection.on("flush", () => {
    flushed = queued;
    largestFlushed = largestQueued;
    queued = largestQueued = 0;
  });
  connection.on("packetCreate", ({ data }: { data?: { length: number } }) => {
    const size = (data?.length ?? 0) + PACKET_BYTES;
    queued += size;
    largestQueued = Math.max(largestQueued, size);
    // It looks again in a moment, because a flush follows at once if the last one has been written.
    if (isOver()) queueMicrotask(() => isOver() && drop());
  });
}
