/** What may wait for a client besides its largest message, because one download is no sign that it has stopped reading. */
const BACKLOG_BYTES = 1 << 20;
/** About what a waiting packet takes in memory besides its text. */
const PACKET_BYTES = 100;
/** How long a client gets to read a message that is larger than the backlog. */
const DOWNLOAD_MS = 120_000;

/**
 * What a client has not read yet, which Engine.IO would hold without any bound. Engine.IO flushes its queue only
 * once the flush before has been written, so at most the queue and the last flush are unread.
 */
export class Backlog {
  #queued = 0;
  #largestQueued = 0;
  #flushed = 0;
  #largestFlushed = 0;
  /** Set while the last flush is that large. The next heartbeat finds out that it has passed. */
  #readBy: number | undefined;

  get isTooLong(): boolean {
    if (this.#readBy !== undefined && this.#queued > 0 && Date.now() > this.#readBy) return true;
    return this.#queued + this.#flushed - Math.max(this.#largestQueued, this.#largestFlushed) > BACKLOG_BYTES;
  }

  queue(length: number): void {
    this.#queued += length + PACKET_BYTES;
    this.#largestQueued = Math.max(this.#largestQueued, length + PACKET_BYTES);
  }

  flush(): void {
    this.#flushed = this.#queued;
    this.#largestFlushed = this.#largestQueued;
    this.#readBy = this.#flushed > BACKLOG_BYTES ? Date.now() + DOWNLOAD_MS : undefined;
    this.#queued = this.#largestQueued = 0;
  }
}
