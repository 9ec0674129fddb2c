import { connect, type Client, type Status } from "@numberhall/client";
import type { Answer, Payload, RequestName, Room } from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import { toast } from "./notices.svelte.ts";
import { reloadIfOutdated } from "./release.ts";
import { ROOT } from "./root.ts";
import { recall, remember } from "./storage.ts";
import { refusalText } from "./text.ts";

/** The client's state in a form that components can follow. */
class Session {
  status = $state<Status>("connecting");
  /** Why the server turned the connection away, while it does. */
  refusal = $state.raw<Refusal["error"] | null>(null);
  playerId = $state<string | null>(null);
  room = $state.raw<Room | null>(null);
  /** Why the last room went away. */
  closed = $state.raw<Refusal["error"] | null>(null);
  /** Empty until the player has given one. */
  name = $state(recall("name") ?? "");
  /** Replaced when the identity changes, so an effect that listens to it runs again. */
  client = $state.raw(this.#open());

  constructor() {
    addEventListener("online", () => this.client.wake());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.client.wake();
    });
  }

  /** A request whose refusal is shown as a toast. Use `client.request` to show it some other way. */
  async ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Answer<Name>> {
    const answer = await this.client.request(name, payload);
    if (!answer.ok) toast(refusalText(answer.error));
    return answer;
  }

  setName(name: string): void {
    this.name = name;
    remember("name", name || null);
  }

  /** Becomes a new player with no name. */
  startFresh(): void {
    this.adopt(null);
  }

  /** Becomes the player who holds this token. */
  adopt(token: string | null, name = ""): void {
    this.client.close();
    remember("token", token);
    remember("room", null);
    this.setName(name);
    this.status = "connecting";
    this.room = this.playerId = this.closed = null;
    this.client = this.#open();
  }

  #open(): Client {
    let known = recall("token") ?? undefined;
    const client = connect(ROOT, { token: known });
    client.on("welcome", ({ token, playerId, release }) => {
      // A tab that merely reconnects must not undo "Not you?" in another tab.
      if (token !== known) remember("token", (known = token));
      this.playerId = playerId;
      reloadIfOutdated(release);
    });
    client.on("status", (status) => {
      this.status = status;
      this.refusal = client.refusal;
    });
    client.on("closed", (error) => (this.closed = error));
    client.on("room", (room) => {
      this.room = room;
      if (room) this.closed = null;
    });
    return client;
  }
}

export const session = new Session();
