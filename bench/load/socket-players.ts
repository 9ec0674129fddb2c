// Players on stock socket.io-client, without the product's own client around it.

import { createRequire } from "node:module";
import { patchRoom, type Pushes, type Room } from "../../packages/protocol/src/index.ts";
import { ATTEMPTS, MAX } from "../peers/race.mjs";
import type { Arrival, Done, Player } from "./player.ts";

export interface Reply {
  error?: { code: string };
  room?: Room;
  group?: { id: string; code: string };
  result?: { feedback: string };
}

interface Socket {
  on<Name extends keyof Pushes>(name: Name, listener: (payload: Pushes[Name]) => void): void;
  once(name: "connect" | "connect_error", listener: (error?: Error) => void): void;
  emit(name: string, payload: object, answer: (reply: Reply) => void): void;
  disconnect(): void;
  io: { engine: { off(name: "data"): void; on(name: "data", listener: (packet: string) => void): void } };
}

// The very copy that the product's client uses.
const { io } = createRequire(new URL("../../packages/client/", import.meta.url))("socket.io-client") as {
  io: (url: string, options: object) => Socket;
};

/** No clock either, because the peers have none and the room of 1,000 would outlast it. */
export const CUSTOM = {
  difficulty: "custom",
  min: 1,
  max: MAX,
  maxAttempts: ATTEMPTS,
  countdownSeconds: 0,
  roundSeconds: 0,
};

/** As long as the real client's. */
function newRequestId(): string {
  const part = (): string => Math.floor(Math.random() * 2 ** 32).toString(36);
  return `${part()}-${part()}`;
}

export class SocketPlayer implements Player {
  id = "";
  code = "";
  onRoom: ((room: Room) => void) | undefined;
  readonly socket: Socket;

  constructor(url: string, options: object = {}) {
    this.socket = io(url, { transports: ["websocket"], forceNew: true, reconnection: false, ...options });
  }

  connected(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.socket.once("connect", () => resolve());
      this.socket.once("connect_error", reject);
    });
  }

  start(done: Done): void {
    this.#send("round:start", {}, (reply) => done(reply.error?.code ?? null));
  }

  move(round: number, value: number, done: Done): void {
    this.#send("round:move", { round, value }, (reply) => done(reply.error?.code ?? null));
  }

  /** Rejects if it is refused. */
  ask(name: string, payload: object = {}): Promise<Reply> {
    return new Promise((resolve, reject) =>
      this.#send(name, payload, (reply) =>
        reply.error ? reject(new Error(`${name} was refused: ${reply.error.code}`)) : resolve(reply),
      ),
    );
  }

  #send(name: string, payload: object, answer: (reply: Reply) => void): void {
    this.socket.emit(name, { requestId: newRequestId(), code: this.code, ...payload }, (reply) => {
      if (reply.room) this.onRoom?.(reply.room);
      answer(reply);
    });
  }
}

/** Wins a round of Medium, and resolves with when the winning guess was sent. */
export async function bisect(player: SocketPlayer, round = 1): Promise<number> {
  for (let [low, high] = [1, 100]; ;) {
    const [value, sentAt] = [Math.floor((low + high) / 2), performance.now()];
    const { result } = await player.ask("round:move", { round, value });
    if (result?.feedback === "correct") return sentAt;
    if (result?.feedback === "low") low = value + 1;
    else high = value - 1;
  }
}

function follow(player: SocketPlayer, onSight: NonNullable<Arrival["onSight"]>): void {
  let room: Room | undefined;
  player.onRoom = (next) => {
    room = next;
    if (room.game !== "guess" || !room.round) return;
    for (const { playerId, attempts } of room.round.standings) onSight(playerId, room.round.number, attempts);
  };
  player.socket.on("room:update", ({ patch, now }) => room && player.onRoom?.(patchRoom(room, [patch], now)));
}

export async function enterNumberhall(
  { url, code, name, onSight }: Arrival,
  settings: object = CUSTOM,
): Promise<SocketPlayer> {
  const player = new SocketPlayer(url);
  if (onSight) follow(player, onSight);
  await player.connected();
  const { room } = await (code === undefined
    ? player.ask("room:create", { name, game: "guess", settings })
    : player.ask("room:join", { name, code }));
  if (!room) throw new Error("an answer had no room");
  return Object.assign(player, { id: room.you.id, code: room.code });
}

export async function enterFloor({ url, seat }: Arrival): Promise<Player> {
  const player = new SocketPlayer(url);
  await player.connected();
  return Object.assign(player, { id: String(seat), code: "FLOOR" });
}
