import type { AdminOverview, LiveRoomSummary } from "@numberhall/protocol";
import { accept, refuse, type Decision, type Refusal } from "@numberhall/rules";
import { toast } from "../../app/notices.svelte.ts";
import { ROOT } from "../../app/router.svelte.ts";
import { refusalText } from "../../app/text.ts";

/** What the operator sees and does. The token is kept in this object only, so closing the tab signs out. */
export class Operator {
  overview = $state.raw<AdminOverview | null>(null);
  rooms = $state.raw<LiveRoomSummary[] | null>(null);
  #token = "";

  async signIn(token: string): Promise<Refusal | void> {
    // A header holds only ASCII, and so does a token.
    this.#token = token.trim().replace(/[^!-~]/g, "?");
    const overview = await this.#ask<AdminOverview>("overview");
    if (!overview.ok) return overview;
    this.overview = overview.value;
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const overview = await this.#ask<AdminOverview>("overview");
    if (!overview.ok) return toast(refusalText(overview.error));
    this.overview = overview.value;
    const live = await this.#ask<{ rooms: LiveRoomSummary[] }>("rooms");
    if (live.ok) this.rooms = live.value.rooms;
    else toast(refusalText(live.error));
  }

  /** Says `done` or the refusal, and resolves with whether it was done. */
  async rule(subject: "player" | "words" | "close-room", ruling: object, done: string): Promise<boolean> {
    const answer = await this.#ask(subject, ruling);
    toast(answer.ok ? done : refusalText(answer.error));
    void this.refresh();
    return answer.ok;
  }

  async #ask<T>(path: string, body?: object): Promise<Decision<T>> {
    try {
      const response = await fetch(`${ROOT}admin/api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { Authorization: `Bearer ${this.#token}`, "Content-Type": "application/json" },
        body: JSON.stringify(body),
      });
      const answer: unknown = await response.json();
      return response.ok ? accept(answer as T) : { ...(answer as Refusal), ok: false };
    } catch {
      return refuse("unavailable", "error.server.unavailable");
    }
  }
}
