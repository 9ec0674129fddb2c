// Someone who keeps all that a server sends them, and who asks for all that it could send.

import { patchRoom } from "@numberhall/protocol";
import { REQUESTS } from "@numberhall/protocol/schemas";
import { BOARD_NAMES } from "@numberhall/rules";
import { vi } from "vitest";
import { rawPlayer } from "../site.ts";

/** A push, an answer, a page that came over HTTP, or the room that a patch led to. */
export interface Received {
  readonly name: string;
  readonly body: any;
}

/** What someone might know of, and so ask about. */
export interface Leads {
  readonly code: string;
  readonly groupId: string;
  readonly playerId: string;
  readonly rounds: readonly { number: number; replayId: string }[];
}

/** A request that changes something can be repeated, and so has a `requestId`. The others that are left out open or leave something. */
const READS = Object.entries(REQUESTS)
  .filter(([name, { shape }]) => !("requestId" in shape) && !/:(find|unwatch)$/.test(name))
  .map(([name, { shape }]) => ({ name, fields: Object.keys(shape) }));

export class Observer {
  readonly id: string;
  readonly token: string;
  received: Received[] = [];
  room: any = null;
  readonly #socket;
  #ownPatches = [];
  #onRoom = () => undefined;

  static async connect(url: string, token?: string) {
    return new Observer(await rawPlayer(url, { auth: { token } }));
  }

  constructor({ socket, playerId, token }) {
    [this.#socket, this.id, this.token] = [socket, playerId, token];
    // The test sets the date forward, which the client would take for missed heartbeats.
    vi.spyOn(socket.io.engine, "_hasPingExpired").mockReturnValue(false);
    socket.onAny((name, body) => {
      this.received.push({ name, body });
      if (body.code !== this.room?.code) return;
      if (name === "room:you") this.#ownPatches.push(body.patch);
      if (name === "room:update")
        this.#show(patchRoom(this.room, [...this.#ownPatches, body.patch], body.now));
    });
  }

  /** The answer is taken in at once, since the next push may be a patch to it. */
  ask(name: string, payload: object = {}): Promise<any> {
    return new Promise((resolve) =>
      this.#socket.emit(name, payload, ({ room, ...body }) => {
        this.received.push({ name, body });
        if (room) this.#show(room);
        else if (body.you) this.#show(patchRoom(this.room, [body.you], body.now));
        resolve({ ...body, room });
      }),
    );
  }

  async until(holds: (room: any) => unknown) {
    while (!holds(this.room)) await new Promise((resolve) => (this.#onRoom = resolve as never));
    return this.room;
  }

  /** Sends every request that only reads, about every round. A new one is among them as soon as it has a schema. */
  async askEverything({ code, groupId, playerId, rounds }: Leads) {
    const asked = new Map<string, [string, object]>();
    for (const { number: round, replayId } of rounds)
      for (const { name, fields } of READS) {
        const id = name.startsWith("replay:") ? replayId : groupId;
        const known = { code, id, playerId, follow: playerId, round, replayId, format: "json", key: "" };
        const payload = Object.fromEntries(fields.map((field) => [field, known[field]]));
        asked.set(name + JSON.stringify(payload), [name, payload]);
      }
    for (const [name, payload] of asked.values()) await this.ask(name, payload);
    for (const board of BOARD_NAMES) {
      const queries = [{}, { order: "desc" }, { offset: 5 }, { around: playerId, limit: 1 }];
      const pages = [];
      for (const query of queries)
        pages.push(await this.ask("board:watch", { board, group: groupId, ...query }));
      // Pages that are harmless one by one could add up to a whole ranking.
      this.received.push({ name: "board:watch", body: pages });
    }
  }

  #show(room) {
    [this.room, this.#ownPatches] = [room, []];
    this.received.push({ name: "room", body: room });
    this.#onRoom();
  }
}

/** All that HTTP gives to someone who has the links to these rounds and players. */
export async function fetchEverything(url: string, { groupId, rounds }: Leads, playerIds: string[]) {
  const paths = [
    ...rounds.map(({ replayId }) => `replays/${replayId}`),
    ...playerIds.map((id) => `players/${id}`),
    ...BOARD_NAMES.flatMap((board) =>
      ["", "&format=json", `&group=${groupId}`].map((rest) => `leaderboard?board=${board}${rest}`),
    ),
  ];
  const received: Received[] = [];
  for (const path of paths) {
    const body: any = await (await fetch(`${url}/api/${path}`)).json();
    received.push({ name: path, body: path.startsWith("replays") && body.round ? { replay: body } : body });
  }
  return received;
}
