// Finding a code for a new room, whether a host asks for one or strangers need one.

import { createHash } from "node:crypto";
import {
  accept,
  randomHex,
  type Decision,
  type GameName,
  type Random,
  type Refusal,
} from "@numberhall/rules";
import { UNAVAILABLE, UNREADABLE } from "../../operations/refusals.ts";
import type { RoomLogs } from "../../store/store.ts";
import { codeFrom, codeLengthFor, LONGEST_CODE, SHORTEST_CODE } from "../domain/codes.ts";
import type { Draft } from "../domain/draft.ts";
import type { Creation } from "../domain/events.ts";
import { isWaiting } from "../domain/seats.ts";
import { readSetup } from "../domain/setup.ts";
import type { RoomState } from "../domain/state.ts";
import type { Rooms } from "./rooms.ts";

const CANDIDATES = 16;

export interface Opening {
  readonly creation: Omit<Creation, "code">;
  /** The same seed gives the same codes on every server, which makes creation repeatable. It must be secret. */
  readonly seed: string;
  /** It is called only when a room would really be new, so that no limit refuses a repeat. */
  takeAllowance(): Refusal | null;
  /** It is awaited before each code is tried, so that a crash cannot leave a room of which nothing knows. */
  noteCode?(code: string): Promise<unknown>;
  /** Seats whoever made the room, in the same write. */
  seatFirst(draft: Draft): Decision<undefined>;
}

function isUnavailable(decision: Decision<unknown>): decision is Refusal {
  return !decision.ok && decision.error.code === "unavailable";
}

export async function openRoom(rooms: Rooms, opening: Opening): Promise<Decision<string>> {
  const { creation, seed } = opening;
  const isMine = (room: RoomState): boolean =>
    room.createKey !== null && room.createKey === creation.createKey;
  const length = codeLengthFor(rooms.count);
  let refusal: Refusal | null | undefined;

  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const longest = codeFrom(createHash("sha256").update(`${seed}:${candidate}`).digest());
    // The first try may have been made when codes had another length.
    const others = creation.createKey === null ? [] : [length - 1, length + 1];
    for (const other of others.filter((size) => size >= SHORTEST_CODE && size <= LONGEST_CODE)) {
      const found = await rooms.read(longest.slice(0, other), isMine);
      if (isUnavailable(found)) return found;
      if (found.ok && found.value) return accept(longest.slice(0, other));
    }
    const code = longest.slice(0, length);
    const decide = (draft: Draft): Decision<boolean> => {
      if (draft.state) return accept(isMine(draft.state));
      if (refusal === undefined) refusal = opening.takeAllowance();
      if (refusal) return refusal;
      draft.create({ ...creation, code });
      const seated = opening.seatFirst(draft);
      return seated.ok ? accept(true) : seated;
    };
    await opening.noteCode?.(code);
    const made = await rooms.decide(code, { decide });
    if (made.ok ? made.value : made !== UNREADABLE) return made.ok ? accept(code) : made;
  }
  return UNAVAILABLE;
}

/** The code of the room where strangers wait for this game. Servers agree on it through one pointer in the store. */
export async function findRoom(
  rooms: Rooms,
  store: RoomLogs,
  game: GameName,
  random: Random,
  takeAllowance: Opening["takeAllowance"],
): Promise<Decision<string>> {
  const current = await store.swapWaitingRoom(game, null, null);
  if (current !== null) {
    const waiting = await rooms.read(
      current,
      (room) => !room.expired && room.game === game && isWaiting(room),
    );
    if (isUnavailable(waiting)) return waiting;
    if (waiting.ok && waiting.value) return accept(current);
  }
  const setup = readSetup({ game, settings: { countdownSeconds: 5 } });
  if (!setup.ok) return setup;
  const creation = { ...setup.value, createKey: null, public: true };
  const fresh = await openRoom(rooms, {
    creation,
    seed: randomHex(random),
    takeAllowance,
    seatFirst: () => accept(undefined),
  });
  return fresh.ok ? accept((await store.swapWaitingRoom(game, current, fresh.value)) ?? fresh.value) : fresh;
}
