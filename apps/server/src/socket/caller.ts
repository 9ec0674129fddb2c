import type { Answer, Parsed, RequestName } from "@numberhall/protocol";
import type { Refusal } from "@numberhall/rules";
import type { Hall } from "../services.ts";
import type { Watcher } from "../rooms/runtime/audience.ts";
import type { AddressLimits } from "./limits.ts";

/** A connection, as a request's handler sees it. */
export interface Caller extends Watcher {
  readonly hall: Hall;
  readonly limits: AddressLimits;
  readonly token: string;
  readonly address: string;
  /** Set for a connection past its address's limit: until it shows that it is a member, it can only return to a room. */
  readonly probation: Refusal | null;
  watching(code: string): void;
}

/** Answers through a callback, because an answer with a view must be sent before any later push. */
export type Handler<Name extends RequestName> = (
  caller: Caller,
  payload: Parsed<Name>,
  answer: (answer: Answer<Name>) => void,
) => Promise<void> | undefined;

export type Handlers<Names extends RequestName = RequestName> = { [Name in Names]: Handler<Name> };
