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

export interface Refusal {
  ok: false;
  /** The message is fit to show to a player. */
  error: { code: ErrorCode; message: string };
}

export type Decision<T> = { ok: true; value: T } | Refusal;

export function accept<T>(value: T): Decision<T> {
  return { ok: true, value };
}

export function refuse(code: ErrorCode, message: string): Refusal {
  return { ok: false, error: { code, message } };
}
