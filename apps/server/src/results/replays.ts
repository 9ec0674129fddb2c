import { LIMITS, type Replay } from "@numberhall/protocol";
import { accept, isLevel, refuse, STAND_IN, type Decision, type Kind } from "@numberhall/rules";
import type { UnrecordedReplay } from "../rooms/domain/state.ts";
import type { Boards } from "../store/store.ts";
import type { Profiles } from "../players/profiles.ts";

const NOT_FOUND = refuse(
  "not_found",
  "There is no such replay. One appears when its round ends, and is kept for 30 days.",
);

function botName(kind: Kind): string {
  return isLevel(kind) ? `Computer (${kind})` : "Bot";
}

/** A replay stores ids only. Names come from profiles when it is read, so renaming and erasing reach it. */
export class Replays {
  readonly #store: Boards;
  readonly #profiles: Profiles;

  constructor(store: Boards, profiles: Profiles) {
    this.#store = store;
    this.#profiles = profiles;
  }

  put(replay: UnrecordedReplay): Promise<void> {
    return this.#store.putReplay(replay.id, JSON.stringify(replay), replay.at + LIMITS.replayMs);
  }

  async get(id: string, viewerId?: string): Promise<Decision<Replay>> {
    const text = /^[0-9a-f]{32}$/.test(id) ? await this.#store.replay(id) : null;
    if (text === null) return NOT_FOUND;
    const { at, replay, kinds, listed } = JSON.parse(text) as UnrecordedReplay;
    const players: Replay["players"] = { [STAND_IN.id]: { name: botName(STAND_IN.kind), bot: true } };
    const aliases = new Map<unknown, string>();
    let you: string | undefined;
    for (const { id: playerId, name, erasedAt = -Infinity } of await this.#profiles.read(
      Object.keys(kinds),
    )) {
      const [alias, kind, erased] = [`p${aliases.size + 1}`, kinds[playerId] ?? "person", erasedAt >= at];
      aliases.set(playerId, alias);
      const shown = (listed && !erased ? name : null) ?? `Player ${aliases.size}`;
      players[alias] = { name: kind === "person" ? shown : botName(kind), bot: kind !== "person" };
      if (playerId === viewerId && !erased) you = alias;
    }
    // An id would lead from a replay to its player's page, and so to a name.
    const round = JSON.parse(
      JSON.stringify(replay),
      (_key, value: unknown) => aliases.get(value) ?? value,
    ) as Replay["round"];
    return accept({ id, at, round, players, you });
  }
}
