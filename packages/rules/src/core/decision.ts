import { errorText, type Key, type KeyAndParams, type Message, type Params } from "@numberhall/messages";

export type ErrorCode =
  | "invalid_request"
  | "invalid_name"
  | "invalid_move"
  | "room_not_found"
  | "room_full"
  | "room_locked"
  | "room_unreadable"
  | "removed"
  | "not_found"
  | "not_member"
  | "not_host"
  | "not_your_turn"
  | "not_enough_players"
  | "wrong_phase"
  | "stale_round"
  | "rate_limited"
  | "unavailable";

/** The catalogue's key for one exact cause of a refusal. Scripts compare these, so none is ever renamed. */
export type Reason = Extract<Key, `error.${string}`>;

export interface Refusal {
  ok: false;
  error: {
    code: ErrorCode;
    /** In English, and fit to show to a player. */
    message: string;
    /** With `params`, the same message as data. */
    reason: string;
    params: Params;
  };
}

export type Decision<T> = { ok: true; value: T } | Refusal;

export function accept<T>(value: T): Decision<T> {
  return { ok: true, value };
}

export const DONE = accept(undefined);

export function refuse<K extends Reason>(code: ErrorCode, ...reasonAndParams: KeyAndParams<K>): Refusal;
export function refuse(code: ErrorCode, why: Message): Refusal;
export function refuse(code: ErrorCode, why: Reason | Message, given?: Params): Refusal {
  const { key, params = {} } = typeof why === "string" ? { key: why, params: given } : why;
  return { ok: false, error: { code, message: errorText({ key, params }), reason: key, params } };
}

/** The message behind a refusal. A server of a later release may give a key that the catalogue lacks. */
export function messageOf({ reason, params }: Refusal["error"]): Message {
  return { key: reason as Key, params };
}
