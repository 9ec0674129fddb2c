import { refuse, type Refusal } from "@numberhall/rules";

export type Reply = { ok: true } | Refusal;

interface Pending {
  readonly name: string;
  readonly payload: object;
  /** Nobody waits for its answer, so nobody could act on being told to slow down. */
  readonly insistent: boolean;
  readonly settle: (reply: Reply) => void;
  sends: number;
  retry?: ReturnType<typeof setTimeout>;
}

interface Connection {
  send(name: string, payload: object, answered: (reply: Reply) => void): void;
  /** Is given every final answer as it arrives, late ones too, because later pushes build on them. */
  heard(name: string, payload: object, reply: Reply): void;
  /** An answer is overdue, so the connection is probably dead. */
  silent(): void;
}

export const CLOSED = refuse("unavailable", "error.server.closed");
const UNREACHABLE = refuse("unavailable", "error.server.unreachable");

/** The server answers within 3 s even when its store does not. */
const ANSWER_MS = 6_000;
const RETRY_MS = 500;

function isFinal({ name, insistent, sends }: Pending, reply: Reply): boolean {
  if (reply.ok) return true;
  if (reply.error.code !== "rate_limited") return reply.error.code !== "unavailable";
  // A repeat that is refused for its pace says nothing about an earlier copy, which may have been stored.
  return !insistent && !(sends > 1 && name.startsWith("round:"));
}

/** Requests whose outcome is not known yet. Each is sent until it is, always with the same payload. */
export class Outbox {
  readonly #pending = new Set<Pending>();
  readonly #connection: Connection;
  #state: "paused" | "open" | "closed" = "paused";

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Gives up after `patienceMs` with `unavailable`. */
  add(name: string, payload: object, patienceMs: number, insistent = false): Promise<Reply> {
    if (this.#state === "closed") return Promise.resolve(CLOSED);
    return new Promise((resolve) => {
      const giveUp = Number.isFinite(patienceMs)
        ? setTimeout(() => request.settle(UNREACHABLE), patienceMs)
        : undefined;
      const request: Pending = {
        name,
        payload,
        insistent,
        sends: 0,
        settle: (reply) => {
          clearTimeout(giveUp);
          clearTimeout(request.retry);
          this.#pending.delete(request);
          resolve(reply);
        },
      };
      this.#pending.add(request);
      if (this.#state === "open") this.#send(request);
    });
  }

  /** For the client's own upkeep: it never gives up, and waits out a rate limit. */
  insist(name: string, payload: object): Promise<Reply> {
    return this.add(name, payload, Infinity, true);
  }

  has(name: string): boolean {
    return [...this.#pending].some((request) => request.name === name);
  }

  resume(): void {
    if (this.#state === "closed") return;
    this.#state = "open";
    for (const request of this.#pending) this.#send(request);
  }

  pause(): void {
    if (this.#state === "open") this.#state = "paused";
    for (const request of this.#pending) clearTimeout(request.retry);
  }

  abandon(which: (name: string, payload: object) => boolean): void {
    for (const request of this.#pending) if (which(request.name, request.payload)) request.settle(CLOSED);
  }

  close(): void {
    this.#state = "closed";
    this.abandon(() => true);
  }

  #send(request: Pending): void {
    const { name, payload } = request;
    request.sends++;
    clearTimeout(request.retry);
    request.retry = setTimeout(() => this.#connection.silent(), ANSWER_MS);
    this.#connection.send(name, payload, (reply) => {
      if (isFinal(request, reply)) {
        request.settle(reply);
        this.#connection.heard(name, payload, reply);
      } else if (this.#pending.has(request)) {
        clearTimeout(request.retry);
        request.retry = setTimeout(() => this.#send(request), RETRY_MS);
      }
    });
  }
}
