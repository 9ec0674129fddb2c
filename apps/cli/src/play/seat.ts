import { setTimeout as delay } from "node:timers/promises";
import type { Client } from "@numberhall/client";
import { LIMITS, type Answer, type Payload, type RequestName } from "@numberhall/protocol";
import { parseName, parseWholeNumber } from "@numberhall/rules";
import { TOO_FAST } from "@numberhall/server/socket/limits.ts";
import type { PlayerFile } from "../connection/player-file.ts";
import type { Dialogue } from "../terminal/dialogue.ts";

const DEFAULT_NAME = "Player";

export const INVALID_OPTION = "Invalid option";

export function isQuit(line: string): boolean {
  return /^(q|quit|exit)$/i.test(line);
}

/** The person at the terminal: their connection, their name, and the ways to ask them things. */
export class Seat {
  readonly client: Client;
  readonly dialogue: Dialogue;
  /** The server, if there is one. */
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
      if (status === "reconnecting" && !lost) dialogue.say("The connection is lost. Reconnecting…");
      if (status === "online" && lost) dialogue.say("Connected again.");
      lost = status === "reconnecting";
    });
  }

  /** A script is never asked for a name, so that the same lines work on the first run and on later ones. */
  async introduce(given: string | undefined): Promise<void> {
    const known = given ?? this.#file.name;
    this.dialogue.say(known ? `Welcome to Numberhall, ${known}!` : "Welcome to Numberhall!");
    if (given !== undefined) this.name = given;
    else if (!known && this.dialogue.interactive) await this.#askName();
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
    if (answer.error.message === TOO_FAST.error.message) {
      // A pipe types faster than a connection may ask.
      await delay(1000 / LIMITS.requestsPerSecond);
      return this.request(name, payload);
    }
    this.dialogue.say(answer.error.message);
    if (answer.error.code !== "invalid_name") return null;
    await this.#askName();
    return this.request(name, { ...payload, name: this.name });
  }

  /** A numbered menu. Null if they quit it; an empty line takes `usual`. */
  async choose<T extends { label: string }>(
    title: string,
    choices: readonly T[],
    usual?: T,
  ): Promise<T | null> {
    this.dialogue.say(["", title, ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`)]);
    for (;;) {
      const hint = usual ? ` [${choices.indexOf(usual) + 1}]` : "";
      const line = await this.dialogue.ask(`Choose 1-${choices.length}${hint}: `);
      if (isQuit(line)) return null;
      const number = parseWholeNumber(line.replace(/[.)]$/, ""));
      const named = choices.filter(
        ({ label }) => label.toLowerCase().split(/[ ,:]/)[0] === line.toLowerCase(),
      );
      const chosen =
        line === "" ? usual : number.ok ? choices[number.value - 1] : named[1] ? undefined : named[0];
      if (chosen) return chosen;
      this.dialogue.say(INVALID_OPTION);
    }
  }

  /** Null if they quit. */
  async askNumber(question: string, usual: number): Promise<number | null> {
    for (;;) {
      const line = await this.dialogue.ask(`${question} [${usual}]: `);
      if (isQuit(line)) return null;
      const number = parseWholeNumber(line || usual);
      if (number.ok) return number.value;
      this.dialogue.say(number.error.message);
    }
  }

  async #askName(): Promise<void> {
    for (;;) {
      const name = parseName((await this.dialogue.ask(`Your name [${DEFAULT_NAME}]: `)) || DEFAULT_NAME);
      if (name.ok) return void (this.name = name.value);
      this.dialogue.say(name.error.message);
    }
  }
}
