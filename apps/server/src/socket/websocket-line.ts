// Engine.IO 4 and Socket.IO 5 over one WebSocket. A message's first character is its Engine.IO type.

import { randomUUID } from "node:crypto";
import type { Duplex } from "node:stream";
import { Decoder, Encoder, PacketType, type Packet } from "socket.io-parser";
import type { WebSocket } from "ws";
import type { Push } from "../rooms/runtime/audience.ts";
import { frameOf, FrameWriter } from "./frame-writer.ts";
import type { Guests } from "./guests.ts";
import { LINE_TERMS, packetOf, type Line } from "./line.ts";
import type { Session } from "./session.ts";

const [OPEN, CLOSE, PING, MESSAGE, BASE64] = ["0", "1", "2", "4", "b"];
/** A pong, and the types that ask nothing of a server. */
const SIGN_OF_LIFE = /^[0356]/;
/** Nearly every message: an event in the default namespace, with the number of its acknowledgement. */
const REQUEST = /^42\d{1,15}\["/;
const { pingInterval, pingTimeout, connectTimeout, maxHttpBufferSize: maxPayload } = LINE_TERMS;
const encoder = new Encoder();
/** Messages, over all connections. A flood must cost time, not memory. */
const MOST_WAITING = 256;

/** Silence is counted in beats, so that a stall of this process is not blamed on its clients. */
export const BEAT_MS = 1_000;

export class WebSocketLine implements Line {
  readonly #socket: WebSocket;
  readonly #writer: FrameWriter;
  readonly #guests: Guests;
  readonly #address: string;
  #session: Session | null = null;
  /** Kept only while a packet's attachments are arriving. */
  #decoder: Decoder | null = null;
  /** Since it opened or, once it has a session, since its last message. */
  #quietMs = 0;
  #unpingedMs = 0;
  #ended = false;

  constructor(socket: WebSocket, stream: Duplex, guests: Guests, address: string) {
    this.#socket = socket;
    this.#writer = new FrameWriter(stream);
    this.#guests = guests;
    this.#address = address;
  }

  open(): void {
    const terms = { sid: randomUUID(), upgrades: [], pingInterval, pingTimeout, maxPayload };
    this.#socket.send(OPEN + JSON.stringify(terms));
  }

  /** A message is only kept when it arrives: reading many together is cheaper than reading each on waking. */
  receive(message: string | Buffer, bytes: number): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const { bursts } = this.#guests;
    bursts.add(() => {
      if (this.#ended) return;
      try {
        if (typeof message === "string") this.#read(message, bytes);
        else this.#decode(message);
      } catch {
        this.#reject();
      }
      if (this.#session) this.#quietMs = 0;
    });
    if (bursts.waiting >= MOST_WAITING) bursts.run();
  }

  /** A client expects its pings by the clock, however late the beats are. */
  beat(elapsedMs: number): void {
    this.#quietMs += BEAT_MS;
    this.#unpingedMs += elapsedMs;
    if (this.#quietMs > (this.#session ? pingInterval + pingTimeout : connectTimeout)) this.drop();
    else if (this.#unpingedMs >= pingInterval) {
      this.#unpingedMs = 0;
      this.#socket.send(PING);
    }
  }

  push(push: Push): void {
    this.#write((push.frame ??= frameOf(packetOf(push))));
  }

  drop(): void {
    this.#socket.terminate();
  }

  /** Unlike `drop`, lets what was sent arrive. */
  close(): void {
    this.#socket.close();
    this.#end();
  }

  /** What a client sent before it hung up still counts. */
  closed(): void {
    this.#guests.bursts.add(() => this.#end());
  }

  /** For a client that breaks the protocol. Nothing that it sent afterwards is read. */
  #reject(): void {
    this.drop();
    this.#end();
  }

  #end(): void {
    this.#ended = true;
    if (this.#session) this.#guests.dismiss(this.#session);
  }

  #read(text: string, bytes: number): void {
    if (this.#session && !this.#decoder && REQUEST.test(text)) {
      const start = text.indexOf("[");
      const event = JSON.parse(text.slice(start)) as unknown[];
      this.#request(this.#session, event, text.slice(2, start), bytes);
    } else if (text[0] === MESSAGE) this.#decode(text.slice(1));
    else if (text[0] === BASE64) this.#decode(Buffer.from(text.slice(1), "base64"));
    else if (text[0] === CLOSE) this.close();
    else if (!SIGN_OF_LIFE.test(text)) this.#reject();
  }

  /** Throws if it is malformed. */
  #decode(data: string | Buffer): void {
    this.#decoder ??= new Decoder().on("decoded", (packet) => {
      this.#decoder = null;
      this.#handle(packet);
    });
    this.#decoder.add(data);
  }

  #handle({ type, nsp, id, data }: Packet): void {
    const session = nsp === "/" ? this.#session : null;
    if (type === PacketType.CONNECT && !session) this.#connect(nsp, data as { token?: unknown } | undefined);
    else if (type === PacketType.EVENT && session) this.#request(session, data as unknown[], id?.toString());
    else if (type === PacketType.DISCONNECT) this.close();
    else if (type !== PacketType.ACK) this.#reject();
  }

  #connect(nsp: string, auth: { token?: unknown } | undefined): void {
    if (nsp !== "/") {
      this.#send({ type: PacketType.CONNECT_ERROR, nsp, data: { message: "Invalid namespace" } });
      return;
    }
    const session = this.#guests.admit(this, this.#address, auth?.token);
    if (session.ok) {
      this.#session = session.value;
      this.#send({ type: PacketType.CONNECT, nsp, data: { sid: randomUUID() } });
      this.#guests.welcome(session.value);
    } else {
      const { error } = session;
      this.#send({ type: PacketType.CONNECT_ERROR, nsp, data: { message: error.message, data: error } });
    }
  }

  #request(session: Session, event: unknown[], ackId: string | undefined, bytes?: number): void {
    const answer = (sent: object): void => {
      if (ackId !== undefined) this.#write(frameOf(`3${ackId}[${JSON.stringify(sent)}]`));
    };
    session.request(event[0], event[1], answer, bytes);
  }

  #send(packet: Packet): void {
    this.#write(frameOf(String(encoder.encode(packet)[0])));
  }

  #write(frame: Uint8Array): void {
    if (this.#socket.readyState === this.#socket.OPEN && !this.#writer.write(frame)) this.drop();
  }
}
