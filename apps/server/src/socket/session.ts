import { LIMITS, PROTOCOL_VERSION, type Answer, type Parsed, type RequestName } from "@numberhall/protocol";
import { check, REQUESTS } from "@numberhall/protocol/schemas";
import { parseRoomCode, refuse, type Refusal } from "@numberhall/rules";
import type { SignedIn } from "../accounts/accounts.ts";
import { refusalFor, UNAVAILABLE } from "../operations/refusals.ts";
import {
  accountFor,
  isCardToken,
  strangersAccount,
  type Account,
  type Identity,
} from "../players/credentials.ts";
import type { Push } from "../rooms/runtime/watcher.ts";
import type { Services } from "../services.ts";
import { Refused, unwrap, type Caller, type Handled, type Handlers } from "./handlers/caller.ts";
import { CHALLENGE_HANDLERS } from "./handlers/challenges.ts";
import { CLASSROOM_HANDLERS } from "./handlers/classroom.ts";
import { GROUP_ENTRY_HANDLERS } from "./handlers/group-entry.ts";
import { GROUP_HANDLERS } from "./handlers/groups.ts";
import { LESSON_HANDLERS } from "./handlers/lessons.ts";
import { PLAYER_HANDLERS } from "./handlers/players.ts";
import { RESULT_HANDLERS } from "./handlers/results.ts";
import { ROOM_HANDLERS } from "./handlers/rooms.ts";
import { RequestAllowance, TOO_FAST, type AddressLimits } from "./limits.ts";

const HANDLERS: Handlers = {
  ...ROOM_HANDLERS,
  ...RESULT_HANDLERS,
  ...CHALLENGE_HANDLERS,
  ...GROUP_ENTRY_HANDLERS,
  ...CLASSROOM_HANDLERS,
  ...GROUP_HANDLERS,
  ...LESSON_HANDLERS,
  ...PLAYER_HANDLERS,
  "server:ping": () => undefined,
};
const SCHEMAS = REQUESTS as { [Name in RequestName]: Parameters<typeof check<Parsed<Name>>>[0] };

/** Requests whose work grows with a whole room count as several. */
const COSTS: Partial<Record<string, number>> = {
  "room:export": 20,
  "replay:get": 5,
  "room:members": 3,
  "room:report": 5,
  "room:review": 5,
  "room:project": 5,
  "challenge:start": 3,
  "challenge:get": 3,
  "group:daily": 3,
  "group:progress": 5,
  "server:ping": 0,
};
/** In an address's pace an ordinary move counts as one. Most other requests are answered with a whole room. */
const WHOLE_ROOM_COST = 3;

/** A client sends these as it closes, and does not wait for the answer. */
const PARTING: readonly RequestName[] = ["room:leave", "room:unwatch"];

const SIGNED_OUT = refuse("not_member", "error.room.notMember");
const UNKNOWN = refuse("invalid_request", "error.request.unknown");

/** The field of a request that can hold a host's own questions. */
const LARGE_FIELDS = new Map<unknown, string>([
  ["room:create", "settings"],
  ["room:configure", "settings"],
  ["group:save-lesson", "own"],
] satisfies [RequestName, string][]);

function checkSize(value: unknown, bytes: number): Refusal | null {
  try {
    if (Buffer.byteLength(JSON.stringify(value ?? null)) <= bytes) return null;
  } catch {
    // It is nested too deeply to be measured.
  }
  return refuse("invalid_request", "error.request.tooLarge", { kilobytes: bytes / 1024 });
}

function checkSizes(name: unknown, payload: unknown): Refusal | null {
  const field = LARGE_FIELDS.get(name);
  if (!field || typeof payload !== "object") return checkSize(payload, LIMITS.messageBytes);
  const { [field]: large, ...rest }: Record<string, unknown> = { ...payload };
  return checkSize(rest, LIMITS.messageBytes) ?? checkSize(large, LIMITS.settingsBytes);
}

/** What carries a session: a Socket.IO socket, or the terminal's own process. */
export interface Connection {
  readonly id: string;
  readonly address: string;
  emit(name: string, payload: object): void;
  /** Whether it now counts as the pupil's own, and no longer as their address's. */
  countAsPupil?(playerId: string): boolean;
}

/** One connection's requests and pushes. */
export class Session implements Caller, SignedIn {
  readonly services: Services;
  readonly limits: AddressLimits;
  readonly token: string;
  /** Until the token has been checked, this is only whom it names. No request is handled before then. */
  account: Account;
  open = true;
  restriction: Refusal | null = null;
  readonly #connection: Connection;
  readonly #allowance = new RequestAllowance();
  /** The rooms that it watches, oldest first. */
  #codes: readonly string[] = [];
  #isChecked = false;
  /** The end of every check so far, and the one that has yet to begin. */
  #checked: Promise<unknown> = Promise.resolve();
  #nextCheck: Promise<void> | null = null;
  #release: string | undefined;

  constructor(
    connection: Connection,
    services: Services,
    limits: AddressLimits,
    { playerId, token }: Identity,
  ) {
    this.#connection = connection;
    this.services = services;
    this.limits = limits;
    this.account = strangersAccount(playerId);
    this.token = token;
  }

  get playerId(): string {
    return this.account.playerId;
  }

  get connectionId(): string {
    return this.#connection.id;
  }

  get address(): string {
    return this.#connection.address;
  }

  /** A member of a group never waits behind their address's strangers, or behind another member. */
  get lane(): string | undefined {
    return this.account.groupIds.length > 0 ? this.playerId : undefined;
  }

  push({ name, payload }: Push): void {
    this.#connection.emit(name, payload);
  }

  welcome(release?: string): void {
    this.#release = release;
    if (this.open) this.services.accounts.connections.add(this);
    // A card may have been replaced, and its holder should not be greeted as its pupil.
    if (!isCardToken(this.token) || !this.services.rooms.lease.ready) this.#greet();
    else void this.recheck(false).then(() => this.account.isRevoked || this.#greet());
  }

  async recheck(tell: boolean): Promise<void> {
    // A check that is under way may have read the profile before it changed.
    await this.#checked;
    this.#isChecked = false;
    await this.#checkToken().catch((error: unknown) => this.services.monitor.failed(error));
    if (tell) this.push({ name: "player:changed", payload: {} });
  }

  /** Never rejects. The answer must be sent before any I/O is awaited, or a later push could overtake its view. */
  async request(name: unknown, payload: unknown): Promise<Answer<RequestName>> {
    const known = typeof name === "string" && Object.hasOwn(REQUESTS, name);
    if (!this.#allowance.take(known ? (COSTS[name] ?? 1) : 1)) return TOO_FAST;
    const tooLarge = checkSizes(name, payload);
    if (tooLarge) return tooLarge;
    if (!known) return UNKNOWN;
    // It waits for nothing, so that a client can tell a busy server from a dead connection.
    if (name === "server:ping") return this.#answer(name, payload ?? {}, false);
    const pace = this.limits.requests.admit(this.address, this.#costOf(name, payload), this.connectionId);
    if (pace instanceof Promise) await pace;
    else if (pace) return pace;
    return this.#afterOriginal(name as RequestName, payload ?? {});
  }

  startedWatching(code: string): void {
    this.restriction = null;
    // The oldest makes way, so that a script can go from room to room without tidying up.
    const [oldest] = this.#codes;
    if (oldest && this.#codes.length === LIMITS.roomsPerConnection) this.services.rooms.unwatch(oldest, this);
    this.#codes = this.#codes.concat(code);
  }

  stoppedWatching(code: string): void {
    this.#codes = this.#codes.filter((other) => other !== code);
  }

  close(): void {
    this.open = false;
    this.services.accounts.connections.delete(this);
    for (const code of this.#codes) this.services.rooms.unwatch(code, this);
    this.services.boardWatchers.unwatch(this);
    for (const kind of ["page", "board"] as const) this.services.groupWatchers.unwatch(this, kind);
  }

  /** A repeat waits for its original, which may still be running for a connection that the client has given up. */
  #afterOriginal(name: RequestName, payload: { requestId?: unknown }): Promise<Answer<RequestName>> {
    // Sign-ins go one at a time too, so that nobody can fill their school's queue from one page.
    const subject = name === "group:sign-in" ? name : payload.requestId;
    // A room's queue already runs one request at a time, and keeping every move here would slow each collection of garbage.
    if (typeof subject !== "string" || name === "round:move") return this.#answer(name, payload);
    const [{ underWay }, key] = [this.limits, `${this.token} ${subject}`];
    const answer = underWay.get(key)?.then(() => this.#answer(name, payload)) ?? this.#answer(name, payload);
    underWay.set(key, answer);
    void answer.then(() => underWay.get(key) === answer && underWay.delete(key));
    return answer;
  }

  async #answer(name: RequestName, payload: unknown, asPlayer = true): Promise<Answer<RequestName>> {
    const { monitor } = this.services;
    const began = monitor.onAnswer ? performance.now() : 0;
    try {
      if (!this.open && !PARTING.includes(name)) return UNAVAILABLE;
      // A card can be replaced at any time, and on any server.
      if (asPlayer && (!this.#isChecked || this.account.hasCard)) await this.#checkToken();
      const fields = (await this.#handle(name, payload)) as object | undefined;
      return { ok: true, ...fields };
    } catch (error) {
      if (error instanceof Refused) return error.refusal;
      monitor.failed(error);
      return refusalFor(error);
    } finally {
      monitor.onAnswer?.(name, (performance.now() - began) / 1000);
    }
  }

  #greet(): void {
    const { playerId, token } = this;
    this.push({
      name: "welcome",
      payload: { protocol: PROTOCOL_VERSION, playerId, token, release: this.#release },
    });
    if (!this.services.rooms.lease.ready) this.push({ name: "server:status", payload: { ready: false } });
  }

  /** Requests that come together share one check, and so keep their order. None relies on a check that began before it came. */
  #checkToken(): Promise<void> {
    const run = async (): Promise<void> => {
      this.#nextCheck = null;
      if (this.account.isRevoked || (this.#isChecked && !this.account.hasCard)) return;
      const account = accountFor(this.token, await this.services.profiles.get(this.playerId));
      if (account.isRevoked) this.#signOut();
      [this.account, this.#isChecked] = [account, true];
      if (account.isRevoked) this.#greet();
      else if (account.classId && this.open && this.#connection.countAsPupil?.(account.playerId))
        this.restriction = null;
    };
    const check = (this.#nextCheck ??= this.#checked.then(run));
    this.#checked = check.catch(() => undefined);
    return check;
  }

  /** Ends all that the connection was sent as the pupil whose card it had. */
  #signOut(): void {
    for (const code of this.#codes) {
      this.services.rooms.unwatch(code, this);
      this.push({ name: "room:closed", payload: { code, error: SIGNED_OUT.error } });
    }
    for (const kind of ["page", "board"] as const) this.services.groupWatchers.dismiss(this, kind);
  }

  #costOf(name: string, payload: unknown): number {
    if (name !== "round:move" && name !== "round:advise") return WHOLE_ROOM_COST;
    const { code } = (payload ?? {}) as { code?: unknown };
    const parsed = typeof code === "string" ? parseRoomCode(code) : undefined;
    return parsed?.ok ? this.services.rooms.moveCost(parsed.value) : 1;
  }

  #handle<Name extends RequestName>(name: Name, payload: unknown): Promise<Handled<Name>> | Handled<Name> {
    const parsed = unwrap(check(SCHEMAS[name], payload));
    if (this.restriction && !Object.hasOwn(parsed, "code")) throw new Refused(this.restriction);
    return HANDLERS[name](this, parsed);
  }
}
