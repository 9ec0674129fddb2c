import { message, t, type Message } from "@numberhall/messages";
import { LIMITS, type History, type Replay, type ReplayPlayer } from "@numberhall/protocol";
import { accept, DAY_MS, isLevel, refuse, STAND_IN, type Decision, type Kind } from "@numberhall/rules";
import type { Profiles } from "../players/profiles.ts";
import type { FullResult } from "../rooms/domain/results.ts";
import { readRecord, recordText } from "../store/records.ts";
import type { Boards } from "../store/store.ts";

const NOT_FOUND = refuse("not_found", "error.replay.notFound", { days: LIMITS.replayMs / DAY_MS });

/** What a game needs to prove that a round was fair. Each of them gives away the room's code. */
const PROOF_KEYS = ["code", "salt", "commitment"];

function unnamed(kind: Kind, number: number): ReplayPlayer {
  let nameMessage: Message = message("rules.replay.player", { number });
  if (isLevel(kind)) nameMessage = message("rules.replay.computer", { level: kind });
  else if (kind === "script") nameMessage = message("rules.replay.script");
  return { name: t(nameMessage), bot: kind !== "person", nameMessage };
}

/** Stores finished rounds, and shows them with the names that their players allow today. */
export class Replays {
  readonly #store: Boards;
  readonly #profiles: Profiles;

  constructor(store: Boards, profiles: Profiles) {
    this.#store = store;
    this.#profiles = profiles;
  }

  put(result: FullResult): Promise<void> {
    return this.#store.putReplay(result.id, recordText(result), result.at + LIMITS.replayMs);
  }

  /** A result is final, and so in a history, before its round is over and has a replay. */
  async markAvailable(history: History): Promise<History> {
    const stored = await this.#store.hasReplays(history.recent.map(({ replayId }) => replayId));
    return {
      ...history,
      recent: history.recent.map((round, index) => ({ ...round, hasReplay: stored[index] })),
    };
  }

  async get(id: string, viewerId?: string): Promise<Decision<Replay>> {
    const text = /^[0-9a-f]{32}$/.test(id) ? await this.#store.replay(id) : null;
    if (text === null) return NOT_FOUND;
    const { at, replay, players: played, listed } = readRecord("replay", text) as FullResult;
    const profiles = await this.#profiles.read(played.map(({ playerId }) => playerId));
    const players: Replay["players"] = { [STAND_IN.id]: unnamed(STAND_IN.kind, 0) };
    const aliases = new Map<unknown, string>();
    let you: string | undefined;
    played.forEach(({ playerId, kind, erased: erasedInRound = false }, index) => {
      const { name = null, erasedAt = -Infinity } = profiles[index] ?? {};
      const [alias, erased] = [`p${index + 1}`, erasedInRound || erasedAt >= at];
      aliases.set(playerId, alias);
      const shown = kind === "person" && listed && !erased ? name : null;
      players[alias] = shown === null ? unnamed(kind, index + 1) : { name: shown, bot: false };
      if (playerId === viewerId && !erased) you = alias;
    });
    // A link to a private room's round must not be a way into that room.
    const withheld = listed || you ? [] : PROOF_KEYS;
    // Ids are swapped for aliases, because an id would lead to its player's page and so to a name.
    const round = JSON.parse(JSON.stringify(replay), (key, value: unknown) =>
      withheld.includes(key) ? undefined : (aliases.get(value) ?? value),
    ) as Replay["round"];
    return accept({ id, at, round, players, you });
  }
}
