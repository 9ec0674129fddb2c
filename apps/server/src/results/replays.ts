import { message, t, type Message } from "@numberhall/messages";
import { LIMITS, type History, type Replay, type ReplayPlayer } from "@numberhall/protocol";
import {
  accept,
  DAY_MS,
  isLevel,
  refuse,
  STAND_IN,
  type AnyGame,
  type Decision,
  type Kind,
} from "@numberhall/rules";
import type { Turns } from "../operations/turns.ts";
import { publicName, type Profiles } from "../players/profiles.ts";
import type { FullResult, Result } from "../rooms/domain/results.ts";
import type { RoomState } from "../rooms/domain/state.ts";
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

/** A copy of a round with other values for some, and without some keys. */
function rewritten(
  value: unknown,
  values: ReadonlyMap<unknown, string>,
  withheld: readonly string[],
): unknown {
  if (typeof value === "string") return values.get(value) ?? value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => rewritten(item, values, withheld));
  const kept = Object.entries(value).filter(([key]) => !withheld.includes(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, rewritten(item, values, withheld)]));
}

/** A replay as all of its readers share it. */
interface Loaded extends Omit<Replay, "you"> {
  /** By player, the alias of each who may be told which is theirs. */
  readonly own: ReadonlyMap<string | undefined, string>;
  /** The round for anyone else. */
  readonly roundForOthers: Replay["round"];
}

/** Stores finished rounds, and shows them with the names that their players allow today. */
export class Replays {
  readonly #store: Boards;
  readonly #profiles: Profiles;
  readonly #turns: Turns;

  constructor(store: Boards, profiles: Profiles, turns: Turns) {
    this.#turns = turns;
    this.#store = store;
    this.#profiles = profiles;
  }

  put(result: FullResult): Promise<void> {
    return this.#store.putReplay(result.id, recordText(result), result.at + LIMITS.replayMs);
  }

  /** A room's round with its players' real ids, for its host. Null once the replay has expired. */
  async movesOf({ unrecorded }: RoomState, { replayId }: Result): Promise<AnyGame["replay"] | null> {
    const waiting = unrecorded.find(({ id }) => id === replayId);
    if (waiting && "replay" in waiting) return waiting.replay;
    const text = replayId === undefined ? null : await this.#store.replay(replayId);
    return text === null ? null : (readRecord("replay", text) as FullResult).replay;
  }

  /** A result is final, and so in a history, before its round is over and has a replay. */
  async markAvailable(history: History): Promise<History> {
    const stored = await this.#store.hasReplays(history.recent.map(({ replayId }) => replayId));
    return {
      ...history,
      recent: history.recent.map((round, index) => ({ ...round, hasReplay: stored[index] })),
    };
  }

  async get(id: string, address: string, viewerId?: string): Promise<Decision<Replay>> {
    if (!/^[0-9a-f]{32}$/.test(id)) return NOT_FOUND;
    const loaded = await this.#turns.share(address, id, () => this.#load(id));
    if (!loaded.ok) return loaded;
    const { at, round, roundForOthers, players, own } = loaded.value;
    const you = own.get(viewerId);
    return accept({ id, at, round: you ? round : roundForOthers, players, you });
  }

  async #load(id: string): Promise<Decision<Loaded>> {
    const text = await this.#store.replay(id);
    if (text === null) return NOT_FOUND;
    const { at, replay, players: played, listed } = readRecord("replay", text) as FullResult;
    const profiles = await this.#profiles.read(
      played.map(({ playerId }) => playerId),
      this.#turns.next,
    );
    const players: Replay["players"] = { [STAND_IN.id]: unnamed(STAND_IN.kind, 0) };
    const [aliases, own] = [new Map<unknown, string>(), new Map<string, string>()];
    played.forEach(({ playerId, kind, erased: erasedInRound = false }, index) => {
      const profile = profiles[index];
      const [alias, erased] = [`p${index + 1}`, erasedInRound || (profile?.erasedAt ?? -Infinity) >= at];
      aliases.set(playerId, alias);
      const shown = profile && kind === "person" && listed && !erased ? publicName(profile) : null;
      players[alias] = shown === null ? unnamed(kind, index + 1) : { name: shown, bot: false };
      if (!erased) own.set(playerId, alias);
    });
    // Ids are swapped for aliases, because an id would lead to its player's page and so to a name.
    const round = rewritten(replay, aliases, []) as Replay["round"];
    // A link to a private room's round must not be a way into that room.
    const roundForOthers = listed ? round : (rewritten(replay, aliases, PROOF_KEYS) as Replay["round"]);
    return accept({ id, at, round, roundForOthers, players, own });
  }
}
