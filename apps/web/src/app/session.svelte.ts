import { connect, type Client, type Route, type Status } from "@numberhall/client";
import type { Answer, Payload, RequestName, Room } from "@numberhall/protocol";
import { type Refusal } from "@numberhall/rules";
import { Device } from "./device.svelte.ts";
import { forgetSpoken, toast } from "./notices.svelte.ts";
import { isReloading, reloadIfOutdated } from "./reload.ts";
import { ROOT } from "./router.svelte.ts";
import { recall, remember } from "./storage.ts";
import { refusalText, t } from "./text.ts";

/** Polling never tries a WebSocket, so it is kept only for a lesson's length. Probing finds its own way back. */
const POLLING_KEPT_MS = 3_600_000;

/** The way round a filter that last worked on this device. */
function keptRoute(): Route | undefined {
  const [route, since] = recall("route")?.split(" ") ?? [];
  if (!route) return undefined;
  return route === "polling" && Date.now() - Number(since) < POLLING_KEPT_MS ? route : "probing";
}

function keepRoute(route: Route): void {
  if (route !== keptRoute()) remember("route", route === "websocket" ? null : `${route} ${Date.now()}`);
}

/** The client's state in a form that components can follow. */
class Session {
  status = $state<Status>("connecting");
  /** Why the server turned the connection away, while it does. */
  refusal = $state.raw<Refusal["error"] | null>(null);
  /** Some request has waited long enough for the player to wonder. */
  waiting = $state(false);
  playerId = $state<string | null>(null);
  room = $state.raw<Room | null>(null);
  /** Why the last room went away. */
  closed = $state.raw<Refusal["error"] | null>(null);
  readonly device: Device = new Device((before) => {
    this.#reopen();
    // Every tab says so, since a hidden one may be the first to hear that a card has stopped.
    if (before?.card && !this.name) toast(t("page.card.signedOut"));
  });
  /** Empty until the player has given one. */
  readonly name = $derived(this.device.player?.name ?? "");
  /** A pupil who signed in with a card has the name on their class's list, and is on this device until they sign out. */
  readonly hasCard = $derived(this.device.player?.card ?? false);
  /** What the server last said of this player, for the pages outside a room. */
  #isCalmPlayer = $state(false);
  /** Calm mode: no clock, no ranking and no sound. The whole page follows this. */
  readonly isCalm = $derived(this.room ? !!this.room.you.calm : this.#isCalmPlayer);
  /** Replaced when the identity changes, so an effect that listens to it runs again. */
  client = $state.raw(this.#open());
  /** Counts the names given on this page, so that an answer from before the latest cannot undo it. */
  #namings = 0;

  constructor() {
    addEventListener("online", () => this.client.wake());
    addEventListener("pagehide", () => isReloading() || this.markAway());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      this.device.read();
      this.client.wake();
      if (this.status === "online") void this.currentName();
    });
  }

  /** A request whose refusal is shown as a toast. Use `client.request` to show it some other way. */
  async ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Answer<Name>> {
    const answer = await this.client.request(name, payload);
    if (!answer.ok) toast(refusalText(answer.error));
    return answer;
  }

  setName(name: string): void {
    this.#namings++;
    this.device.change({ name });
  }

  /** The name to enter a room under. It asks the server, since another device may have renamed or erased the player. */
  async currentName(): Promise<string> {
    await this.device.restored();
    this.device.read();
    const [{ client }, namings, { player }] = [this, this.#namings, this.device];
    const known = await client.request("player:get", {});
    if (!known.ok || client !== this.client) return this.name;
    this.#isCalmPlayer = !!known.calm;
    if (known.erased && player) {
      this.device.forget(player.token);
      toast(player.card ? t("page.card.stopped") : t("page.player.erase.done"));
    } else if (known.name !== null && namings === this.#namings && !player?.card)
      this.device.change({ name: known.name });
    return this.name;
  }

  /** Makes this device the pupil on a card. */
  async signIn(code: string): Promise<Answer<"group:sign-in">> {
    await this.device.restored();
    const pupil = await this.client.request("group:sign-in", { code });
    if (pupil.ok) this.device.switchTo({ token: pupil.token, name: pupil.name, card: true });
    return pupil;
  }

  /** Tells the room that the player is going on purpose, so that its next round does not wait for them. */
  markAway(): void {
    if (this.room) void this.client.request("room:unwatch", { code: this.room.code, away: true });
  }

  #reopen(): void {
    this.markAway();
    this.client.close();
    forgetSpoken();
    this.status = "connecting";
    this.room = this.playerId = this.closed = null;
    this.client = this.#open();
  }

  #open(): Client {
    const client = connect(ROOT, {
      token: this.device.player?.token,
      route: keptRoute(),
      onRoute: keepRoute,
    });
    client.on("welcome", ({ token, playerId, release }) => {
      this.playerId = playerId;
      this.device.welcome(token);
      reloadIfOutdated(release);
      void this.currentName();
    });
    client.on("status", (status) => {
      this.status = status;
      this.refusal = client.refusal;
    });
    client.on("waiting", (waiting) => (this.waiting = waiting));
    client.on("player", () => void this.currentName());
    client.on("closed", (error) => (this.closed = error));
    client.on("room", (room) => {
      this.room = room;
      if (room) this.closed = null;
    });
    return client;
  }
}

export const session = new Session();
