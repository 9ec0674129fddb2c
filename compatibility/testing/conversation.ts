// Stock Socket.IO clients that write down what they ask and what they are told.

import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { expect, onTestFinished, vi } from "vitest";
import { startSite } from "../../apps/server/src/testing/site.ts";
import { csvCells, normalise } from "./normalise.ts";
import { patchRoom } from "./released-patch.ts";
import type { Transcript } from "./samples.ts";

export const PATIENCE = { timeout: 15_000, interval: 25 };

/** The id appears a moment after a round ends, so whether an answer has it is a matter of timing. */
function withoutReplayId(room: any) {
  return room && { ...room, round: room.round && { ...room.round, replayId: undefined } };
}

function timeless({ now: _now, version: _version, round, ...room }: any) {
  return { ...room, round: round && { ...round, remainingMs: typeof round.remainingMs } };
}

async function emit(socket: Socket, request: string, payload: unknown) {
  for (;;) {
    const answer = await socket.timeout(PATIENCE.timeout).emitWithAck(request, payload);
    if (!answer.error?.message.startsWith("Slow down")) return answer;
    await sleep(100);
  }
}

export class Member {
  /** Kept current from answers and pushes, in the way of the released client. */
  room: any = null;
  readonly pushes: [string, any][] = [];
  id = "";
  token = "";
  readonly name: string;
  readonly socket: Socket;
  readonly #talk: Conversation;
  #ownPatches: unknown[] = [];
  #gaps = 0;
  #otherTab: Member | undefined;

  constructor(talk: Conversation, name: string, socket: Socket) {
    this.#talk = talk;
    this.name = name;
    this.socket = socket;
    socket.onAny((event, payload) => this.#hear(event, payload));
  }

  /** Asks without writing anything down. */
  async send(request: string, payload?: unknown): Promise<any> {
    for (;;) {
      // An answer is applied in its callback, because a push that builds on it may be in the same packet.
      const answer = await new Promise<any>((resolve) =>
        this.socket.emit(request, payload, (reply: any) => {
          if (reply.room) [this.room, this.#ownPatches] = [reply.room, []];
          else if (reply.you) this.room = patchRoom(this.room, [reply.you], reply.now);
          resolve(reply);
        }),
      );
      if (!answer.error?.message.startsWith("Slow down")) return answer;
      await sleep(100);
    }
  }

  async ask(request: string, payload?: unknown, varying?: string[]) {
    const answer = await this.send(request, payload);
    const kept = { ...answer, room: withoutReplayId(answer.room) };
    if (request === "round:move" && answer.ok) {
      // Whether a mover gets a patch or the whole room is free, but their own view must be current at once.
      const { guesses, picks } = this.room.round;
      Object.assign(kept, { room: undefined, you: undefined, now: undefined, effect: { guesses, picks } });
    }
    if (request === "room:export" && answer.ok)
      kept.content = answer.type.includes("csv") ? csvCells(answer.content) : JSON.parse(answer.content);
    const asked = JSON.stringify(this.#talk.normalise(payload, varying))?.slice(0, 200);
    this.#talk.note(`${this.name} ${request} ${asked}`, kept, varying);
    return answer;
  }

  /** A request about the current room and round. */
  act(request: string, fields: object = {}, varying?: string[]) {
    const round = request.startsWith("round:") && request !== "round:start" ? this.roundNumber : undefined;
    return this.ask(request, { code: this.room.code, round, ...fields }, varying);
  }

  get roundNumber() {
    return this.room.round?.number ?? 0;
  }

  async until(test: (room: any) => unknown) {
    await vi.waitUntil(() => test(this.room), PATIENCE);
  }

  /** Writes down the latest push of this name that passes the test. Patches are pinned by their effect. */
  async hears(event: string, test: (payload: any) => unknown = () => true, varying?: string[]) {
    const find = () => this.pushes.findLast(([name, payload]) => name === event && test(payload));
    const [, payload] = await vi.waitUntil(find, PATIENCE);
    this.#talk.note(`${this.name} hears ${event}`, { ...payload, patch: undefined }, varying);
  }

  /** Waits until pushes alone have brought this member to what `room:sync` says, and writes that down. */
  async sees(varying?: string[]) {
    const { socket } = (this.#otherTab ??= await this.#talk.connect(this.name, this.token));
    const { code } = this.room;
    await vi.waitFor(async () => {
      const { room } = await emit(socket, "room:sync", { code });
      // Past 100 players a client makes the caller's row itself, of the fields that its release knows.
      const known = room.players.map((row, index) => (index < 100 ? row : { ...row, character: undefined }));
      expect(timeless(this.room)).toEqual(timeless({ ...room, players: known }));
    }, PATIENCE);
    await emit(socket, "room:unwatch", { code });
    expect(this.#gaps, "pushes that began after the version that the client had").toBe(0);
    this.#talk.note(`${this.name} sees`, withoutReplayId(this.room), varying);
  }

  #hear(event: string, payload: any) {
    this.pushes.push([event, payload]);
    if (!this.room || payload.code !== this.room.code) return;
    if (event === "room:you") this.#ownPatches.push(payload.patch);
    if (event !== "room:update") return;
    if (payload.from > this.room.version) this.#gaps++;
    this.room = patchRoom(this.room, [...this.#ownPatches.splice(0), payload.patch], payload.now);
  }
}

export class Conversation {
  readonly transcript: Transcript = [];
  url = "";
  readonly #transport: string;
  readonly #names = new Map<string, string>();

  constructor(transport: string) {
    this.#transport = transport;
  }

  /** Starts a server, which later connections go to. */
  async open(env: Record<string, string> = {}) {
    this.url = (await startSite(env)).url;
  }

  normalise(value: unknown, varying?: string[]) {
    return normalise(value, this.#names, varying);
  }

  note(label: string, value: unknown, varying?: string[]) {
    this.transcript.push([this.normalise(label) as string, this.normalise(value, varying)]);
  }

  async connect(name: string, token?: string) {
    const options = { auth: { token }, transports: [this.#transport], forceNew: true, reconnection: false };
    const member = new Member(this, name, io(this.url, options));
    onTestFinished(() => void member.socket.close());
    const welcome = await new Promise<any>((resolve, reject) => {
      member.socket.once("welcome", resolve).once("connect_error", reject);
    });
    this.#names.set(welcome.playerId, name);
    return Object.assign(member, { id: welcome.playerId, token: welcome.token });
  }

  /** A room with these people in it, the first as host, and no countdown unless one is asked for. */
  async party(names: string[], { settings, ...creation }: any = {}) {
    const members: Member[] = [];
    for (const name of names) members.push(await this.connect(name));
    const [host, ...guests] = members;
    const { room } = await host.ask("room:create", {
      name: host.name,
      game: "guess",
      settings: { countdownSeconds: 0, ...settings },
      ...creation,
    });
    for (const guest of guests) await guest.ask("room:join", { code: room.code, name: guest.name });
    return members;
  }

  async start(members: Member[], varying?: string[]) {
    const { room } = await members[0].act("round:start", {}, varying);
    for (const member of members) await member.until(({ round }) => round?.number === room.round.number);
  }

  /** A secret cannot be chosen, so a scene that needs a certain one is played until it is dealt. */
  async untilLucky<T>(scene: () => Promise<T | false>): Promise<T> {
    const { length } = this.transcript;
    for (let tries = 0; tries < 250; tries++) {
      const outcome = await scene();
      if (outcome) return outcome;
      this.transcript.length = length;
    }
    throw new Error("The scene never went as it was recorded.");
  }

  async get(path: string, varying?: string[]) {
    const response = await fetch(this.url + path);
    const [type, text] = [response.headers.get("content-type")!, Buffer.from(await response.arrayBuffer())];
    const read = type.includes("json") ? JSON.parse : type.includes("csv") ? csvCells : () => undefined;
    const disposition = response.headers.get("content-disposition") ?? undefined;
    const answer = { status: response.status, type, disposition, body: read(text.toString()) };
    this.note(`GET ${path.replace(/[0-9a-f]{32}/, "<id>")}`, answer, varying);
  }
}
