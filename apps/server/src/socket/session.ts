import { LIMITS, type Answer, type Parsed, type RequestName } from "@numberhall/protocol";
import { check, REQUESTS } from "@numberhall/protocol/schemas";
import { refuse, type Decision, type Refusal } from "@numberhall/rules";
import type { Hall } from "../services.ts";
import type { Push, Watcher } from "../rooms/runtime/audience.ts";
import { MISHANDLED, UNAVAILABLE } from "../rooms/runtime/refusals.ts";
import { StoreError } from "../store/store.ts";
import { BOARD_HANDLERS } from "./board-requests.ts";
import type { Caller, Handlers } from "./caller.ts";
import type { Identity } from "../players/identity.ts";
import { RequestAllowance, TOO_FAST, type AddressLimits } from "./limits.ts";
import { ROOM_HANDLERS } from "./room-requests.ts";

const HANDLERS: Handlers = { ...ROOM_HANDLERS, ...BOARD_HANDLERS };
const SCHEMAS = REQUESTS as { [Name in RequestName]: Parameters<typeof check<Parsed<Name>>>[0] };

/** Requests whose work grows with a whole room count as several. */
const COSTS: Partial<Record<string, number>> = { "room:export": 20, "replay:get": 5 };

const TOO_LARGE = refuse("invalid_request", `A message can be at most ${LIMITS.messageBytes / 1024} KB.`);
const UNKNOWN = refuse("invalid_request", "There is no request with that name.");

function isTooLarge(payload: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(payload ?? null)) > LIMITS.messageBytes;
  } catch {
    return true;
  }
}

/** One connection's requests and pushes, whatever carries them. */
export abstract class Session implements Caller, Watcher {
  readonly hall: Hall;
  readonly limits: AddressLimits;
  readonly playerId: string;
  readonly token: string;
  readonly address: string;
  open = true;
  codes: readonly string[] = [];
  probation: Refusal | null = null;
  readonly #allowance = new RequestAllowance();

  constructor(hall: Hall, limits: AddressLimits, { playerId, token }: Identity, address: string) {
    this.hall = hall;
    this.limits = limits;
    this.playerId = playerId;
    this.token = token;
    this.address = address;
  }

  abstract push(push: Push): void;

  /** Calls `answer` once, and never throws. */
  request(
    name: unknown,
    payload: unknown,
    answer: (answer: Answer<RequestName>) => void,
    atMostBytes = Infinity,
  ): void {
    const known = typeof name === "string" && Object.hasOwn(REQUESTS, name);
    if (!this.#allowance.take(known ? (COSTS[name] ?? 1) : 1)) answer(TOO_FAST);
    else if (atMostBytes > LIMITS.messageBytes && isTooLarge(payload)) answer(TOO_LARGE);
    else if (known) this.#handle(name as RequestName, payload ?? {}, answer);
    else answer(UNKNOWN);
  }

  watching(code: string): void {
    this.probation = null;
    if (!this.open || this.codes.includes(code)) return;
    // The oldest makes way, so that a script can go from room to room without tidying up.
    const [oldest] = this.codes;
    if (oldest && this.codes.length === LIMITS.roomsPerConnection) this.hall.rooms.unwatch(oldest, this);
    this.codes = this.codes.concat(code);
  }

  released(code: string): void {
    this.codes = this.codes.filter((other) => other !== code);
  }

  close(): void {
    this.open = false;
    for (const code of this.codes) this.hall.rooms.unwatch(code, this);
    this.hall.boardWatchers.unwatch(this);
  }

  #handle<Name extends RequestName>(
    name: Name,
    payload: unknown,
    reply: (answer: Answer<Name>) => void,
  ): void {
    const { monitor } = this.hall;
    const { onAnswer } = monitor;
    const began = onAnswer ? performance.now() : 0;
    const answer = (sent: Answer<Name>): void => {
      onAnswer?.(name, (performance.now() - began) / 1000);
      reply(sent);
    };
    const fail = (error: unknown): void => {
      monitor.failed(error);
      answer(error instanceof StoreError ? UNAVAILABLE : MISHANDLED);
    };
    try {
      const parsed: Decision<Parsed<Name>> = check(SCHEMAS[name], payload);
      if (!parsed.ok) answer(parsed);
      else if (this.probation && !Object.hasOwn(parsed.value, "code")) answer(this.probation);
      else HANDLERS[name](this, parsed.value, answer)?.catch(fail);
    } catch (error) {
      fail(error);
    }
  }
}
