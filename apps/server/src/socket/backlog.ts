/** What may wait for a client besides its largest message, because one download is no sign that it has stopped reading. */
const BACKLOG_BYTES = 1 << 20;
/** About what a waiting packet takes in memory besides its text. */
const PACKET_BYTES = 100;

/**
 * What a client has not read yet, which Engine.IO would hold without any bound. Engine.IO flushes its queue only
 * once the flush before has been written, so at most the queue and the last flush are unread.
 */
export class Backlog {
  #queued = 0;
  #largestQueued = 0;
  #flushed = 0;
  #largestFlushed = 0;

  get isTooLong(): boolean {
    return this.#queued + this.#flushed - Math.max(this.#largestQueued, this.#largestFlushed) > BACKLOG_BYTES;
  }

  queue(length: number): void {
    this.#queued += length + PACKET_BYTES;
    this.#largestQueued = Math.max(this.#largestQueued, length + PACKET_BYTES);
  }

  flush(): void {
    this.#flushed = this.#queued;
    this.#largestFlushed = this.#largestQueued;
    this.#queued = this.#largestQueued = 0;
  }
}
