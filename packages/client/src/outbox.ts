import { refuse, type Refusal } from "@numberhall/rules";

export type Reply = { ok: true } | Refusal;

interface Pending {
  readonly name: string;
  readonly payload: object;
  readonly settle: (reply: Reply) => void;
  retry?: ReturnType<typeof setTimeout>;
}

interface Line {
  send(name: string, payload: object, answered: (reply: Reply) => void): void;
  /** Sees every answer as it arrives, late ones too, because later pushes build on them. */
  heard(name: string, reply: Reply): void;
  /** An answer is overdue, so the connection is probably dead. */
  silent(): void;
}

/** The server answers within 3 s even when its store does not. */
const ANSWER_MS = 6_000;
const RETRY_MS = 500;

/** Requests whose outcome is not known yet. Each is sent until it is, always with the same payload. */
export class Outbox {
  readonly #pending = new Set<Pending>();
  readonly #line: Line;
  #open = false;

  constructor(line: Line) {
    this.#line = line;
  }

  /** Gives up after `patienceMs` with `unavailable`. */
  add(name: string, payload: object, patienceMs: number): Promise<Reply> {
    return new Promise((resolve) => {
      const giveUp = Number.isFinite(patienceMs)
        ? setTimeout(() => {
            request.settle(refuse("unavailable", "The server cannot be reached. Try again in a moment."));
          }, patienceMs)
        : undefined;
      const request: Pending = {
        name,
        payload,
        settle: (reply) => {
          clearTimeout(giveUp);
          clearTimeout(request.retry);
          this.#pending.delete(request);
          resolve(reply);
        },
      };
      this.#pending.add(request);
      if (this.#open) this.#send(request);
    });
  }

  has(name: string): boolean {
    return [...this.#pending].some((request) => request.name === name);
  }

  resume(): void {
    this.#open = true;
    for (const request of this.#pending) this.#send(request);
  }

  pause(): void {
    this.#open = false;
    for (const request of this.#pending) clearTimeout(request.retry);
  }

  abandon(reply: Refusal, only?: (name: string) => boolean): void {
    for (const request of this.#pending) if (!only || only(request.name)) request.settle(reply);
  }

  #send(request: Pending): void {
    clearTimeout(request.retry);
    request.retry = setTimeout(() => {
      this.#line.silent();
    }, ANSWER_MS);
    this.#line.send(request.name, request.payload, (reply) => {
      this.#line.heard(request.name, reply);
      if (!this.#pending.has(request)) return;
      if (reply.ok || reply.error.code !== "unavailable") {
        request.settle(reply);
        return;
      }
      clearTimeout(request.retry);
      request.retry = setTimeout(() => {
        this.#send(request);
      }, RETRY_MS);
    });
  }
}
