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
import { codeFrom, codeLengthFor, LONGEST_CODE, SHORTEST_CODE } from "../domain/codes.ts";
import type { Creation } from "../domain/events.ts";
import { isWaiting } from "../domain/seats.ts";
import { readSetup } from "../domain/setup.ts";
import type { Draft } from "../domain/draft.ts";
import type { RoomLogs } from "../../store/store.ts";
import { UNAVAILABLE, UNREADABLE } from "./refusals.ts";
import type { Rooms } from "./rooms.ts";

const CANDIDATES = 16;

export interface Opening {
  readonly creation: Omit<Creation, "code">;
  /** The same secret gives the same codes on every server, which is what makes creation repeatable. */
  readonly secret: string;
  /** Asked only when a room would really be new, so that no limit refuses a repeat. */
  allowed(): Refusal | null;
  furnish(draft: Draft): Decision<undefined>;
}

export async function openRoom(rooms: Rooms, opening: Opening): Promise<Decision<string>> {
  const { creation, secret } = opening;
  const isMine = ({ state }: Draft): boolean =>
    creation.createKey !== null && state?.createKey === creation.createKey;
  const length = codeLengthFor(rooms.count);
  let refusal: Refusal | null | undefined;

  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const longest = codeFrom(createHash("sha256").update(`${secret}:${candidate}`).digest());
    // The first try may have been made when codes had another length.
    const others = creation.createKey === null ? [] : [length - 1, length + 1];
    for (const other of others.filter((size) => size >= SHORTEST_CODE && size <= LONGEST_CODE)) {
      const found = await rooms.ask(longest.slice(0, other), (draft) => accept(isMine(draft)));
      if (found === UNAVAILABLE) return UNAVAILABLE;
      if (found.ok && found.value) return accept(longest.slice(0, other));
    }
    const code = longest.slice(0, length);
    const made = await rooms.ask(code, (draft) => {
      if (draft.state) return accept(isMine(draft));
      if (refusal === undefined) refusal = opening.allowed();
      if (refusal) return refusal;
      draft.create({ ...creation, code });
      const furnished = opening.furnish(draft);
      return furnished.ok ? accept(true) : furnished;
    });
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
  allowed: Opening["allowed"],
): Promise<Decision<string>> {
  const current = await store.swapWaitingRoom(game, null, null);
  if (current !== null) {
    const waiting = await rooms.ask(current, ({ state }) =>
      accept(state !== null && !state.expired && state.game === game && isWaiting(state)),
    );
    if (waiting === UNAVAILABLE) return UNAVAILABLE;
    if (waiting.ok && waiting.value) return accept(current);
  }
  const setup = readSetup({ game, settings: { countdownSeconds: 5 } });
  if (!setup.ok) return setup;
  const creation = { ...setup.value, createKey: null, public: true };
  const fresh = await openRoom(rooms, {
    creation,
    secret: randomHex(random),
    allowed,
    furnish: () => accept(undefined),
  });
  return fresh.ok ? accept((await store.swapWaitingRoom(game, current, fresh.value)) ?? fresh.value) : fresh;
}
