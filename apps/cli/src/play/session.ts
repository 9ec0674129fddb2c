import { setTimeout as delay } from "node:timers/promises";
import type { Client } from "@numberhall/client";
import { t } from "@numberhall/messages";
import { LIMITS, type Answer, type Payload, type RequestName } from "@numberhall/protocol";
import { parseName } from "@numberhall/rules";
import type { PlayerFile } from "../connection/player-file.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { refusalText } from "../terminal/errors.ts";

const DEFAULT_NAME = t("terminal.session.defaultName");

/** One run of `numberhall play`: the player's connection, their name, and the dialogue with them. */
export class Session {
  readonly client: Client;
  readonly dialogue: Dialogue;
  /** The server's address, or undefined when the game runs in this process. */
  readonly site: string | undefined;
  name: string;
  readonly #file: PlayerFile;

  constructor(client: Client, dialogue: Dialogue, file: PlayerFile, site: string | undefined) {
    this.client = client;
    this.dialogue = dialogue;
    this.site = site;
    this.#file = file;
    this.name = file.name ?? DEFAULT_NAME;
    let lost = false;
    client.on("status", (status) => {
      if (status === "reconnecting" && !lost) dialogue.say(t("terminal.connection.lost"));
      if (status === "online" && lost) dialogue.say(t("terminal.connection.restored"));
      lost = status === "reconnecting";
    });
  }

  /** A script is never asked for a name, so that the same lines work on the first run and on later ones. */
  async greet(given: string | undefined): Promise<void> {
    if (given === undefined) await this.#followServer();
    const name = given ?? this.#file.name;
    this.dialogue.say(name ? t("terminal.session.welcomeByName", { name }) : t("terminal.session.welcome"));
    if (given !== undefined) this.name = given;
    else if (!name && this.dialogue.interactive) await this.#askName();
    else return;
    await this.request("player:rename", { name: this.name });
  }

  /** Shows a refusal, and returns null for it. A name that is refused is asked for again. */
  async request<Name extends RequestName>(
    name: Name,
    payload: Payload<Name>,
  ): Promise<Extract<Answer<Name>, { ok: true }> | null> {
    const answer: Answer<Name> = await this.dialogue.during(this.client.request(name, payload));
    if (answer.ok) {
      if ("name" in payload) this.#file.remember(this.name);
      return answer;
    }
    if (answer.error.reason === "error.limit.requests") {
      // Piped input arrives faster than the server's rate limit allows, and no line of it may be lost.
      await delay(1000 / LIMITS.requestsPerSecond);
      return this.request(name, payload);
    }
    this.dialogue.say(refusalText(answer.error));
    if (answer.error.code !== "invalid_name") return null;
    await this.#askName();
    return this.request(name, { ...payload, name: this.name });
  }

  /** The player may have been renamed or erased since the last run. */
  async #followServer(): Promise<void> {
    const known = await this.client.request("player:get", {});
    if (!known.ok || (known.name === null && !known.erased)) return;
    this.#file.remember(known.name ?? undefined);
    this.name = known.name ?? DEFAULT_NAME;
  }

  async #askName(): Promise<void> {
    for (;;) {
      const typed = await this.dialogue.ask(t("terminal.session.askName", { usual: DEFAULT_NAME }));
      const name = parseName(typed || DEFAULT_NAME);
      if (name.ok) return void (this.name = name.value);
      this.dialogue.say(refusalText(name.error));
    }
  }
}
