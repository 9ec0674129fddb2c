import { message, t, type Message } from "@numberhall/messages";
import { GROUP_LIMITS, LIMITS, type History, type Replay, type ReplayPlayer } from "@numberhall/protocol";
import {
  accept,
  DAY_MS,
  isLevel,
  refuse,
  STAND_IN,
  type AnyGame,
  type Calendar,
  type Decision,
  type Kind,
} from "@numberhall/rules";
import type { GroupDraft, GroupRecords } from "../groups/records.ts";
import { addRound } from "../groups/rounds.ts";
import { isPupilIn, memberIn, type GroupRound } from "../groups/state.ts";
import type { Turns } from "../operations/turns.ts";
import { isErased, publicName, type Profiles } from "../players/profiles.ts";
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

/** What stands in a group's round's place among the replays. */
interface InGroup {
  readonly groupId: string;
}

/** Someone who played, as they are known today. */
interface Known {
  /** Null if it may not be shown. */
  readonly name: string | null;
  /** The player who may be told that this part was theirs. */
  readonly viewerId?: string;
}

/** A replay as all of its readers share it. */
interface Loaded extends Omit<Replay, "you" | "group"> {
  /** By player, the alias of each who may be told which is theirs. */
  readonly own: ReadonlyMap<string | undefined, string>;
  /** The round for anyone else. */
  readonly roundForOthers: Replay["round"];
  /** The players as a pupil sees them. */
  readonly nameless: Replay["players"];
  readonly draft?: GroupDraft;
}

function aliased({ id, at, replay, players: played, listed }: FullResult, known: readonly Known[]): Loaded {
  const nameless: Replay["players"] = { [STAND_IN.id]: unnamed(STAND_IN.kind, 0) };
  const players = { ...nameless };
  const [aliases, own] = [new Map<unknown, string>(), new Map<string, string>()];
  played.forEach(({ playerId, kind }, index) => {
    const [alias, { name = null, viewerId } = {}] = [`p${index + 1}`, known[index]];
    aliases.set(playerId, alias);
    nameless[alias] = unnamed(kind, index + 1);
    players[alias] = name === null || kind !== "person" ? nameless[alias] : { name, bot: false };
    if (viewerId) own.set(viewerId, alias);
  });
  // Ids are swapped for aliases, because an id would lead to its player's page and so to a name.
  const round = rewritten(replay, aliases, []) as Replay["round"];
  // A link to a private room's round must not be a way into that room.
  const roundForOthers = listed ? round : (rewritten(replay, aliases, PROOF_KEYS) as Replay["round"]);
  return { id, at, round, roundForOthers, players, nameless, own };
}

interface Context {
  readonly store: Boards;
  readonly profiles: Profiles;
  readonly groups: GroupRecords;
  readonly calendar: Calendar;
  readonly turns: Turns;
}

/** Stores finished rounds, and shows them with the names that their players allow today. */
export class Replays {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async put(result: FullResult): Promise<void> {
    const [{ store, groups, calendar }, { id, at, origin }] = [this.#context, result];
    if (!origin) return store.putReplay(id, recordText(result), at + LIMITS.replayMs);
    const { groupId } = origin;
    const added = await groups.change(groupId, async (draft) =>
      accept(await addRound(draft, result, calendar)),
    );
    if (added.ok)
      await store.putReplay(id, recordText({ groupId } satisfies InGroup), at + GROUP_LIMITS.keptMs);
  }

  /** A room's round with its players' real ids, for its host. Null once the replay has expired. */
  async wholeOf({ unrecorded }: RoomState, { replayId }: Result): Promise<FullResult | null> {
    const waiting = unrecorded.find(({ id }) => id === replayId);
    if (waiting && "replay" in waiting) return waiting;
    return (replayId !== undefined && (await this.#read(replayId))?.result) || null;
  }

  async movesOf(room: RoomState, result: Result): Promise<AnyGame["replay"] | null> {
    return (await this.wholeOf(room, result))?.replay ?? null;
  }

  /** A result is final, and so in a history, before its round is over and has a replay. */
  async markAvailable(history: History): Promise<History> {
    const stored = await this.#context.store.hasReplays(history.recent.map(({ replayId }) => replayId));
    return {
      ...history,
      recent: history.recent.map((round, index) => ({ ...round, hasReplay: stored[index] })),
    };
  }

  async get(id: string, address: string, viewerId?: string): Promise<Decision<Replay>> {
    if (!/^[0-9a-f]{32}$/.test(id)) return NOT_FOUND;
    const loaded = await this.#context.turns.share(address, id, () => this.#load(id));
    if (!loaded.ok) return loaded;
    const { at, round, roundForOthers, players, nameless, own, draft } = loaded.value;
    const you = own.get(viewerId);
    if (!draft) return accept({ id, at, round: you ? round : roundForOthers, players, you });
    const member = memberIn(draft.group, viewerId ?? "");
    if (!member) return NOT_FOUND;
    const forPupil = { ...nameless, ...(you && { [you]: { name: member.name, bot: false } }) };
    return accept({
      id,
      at,
      round,
      players: isPupilIn(draft.group, member) ? forPupil : players,
      you,
      group: draft.id,
    });
  }

  async #read(
    id: string,
  ): Promise<{ result: FullResult; draft?: undefined } | { result: GroupRound; draft: GroupDraft } | null> {
    const text = await this.#context.store.replay(id);
    if (text === null) return null;
    const stored = readRecord("replay", text) as FullResult | InGroup;
    if (!("groupId" in stored)) return { result: stored };
    const draft = await this.#context.groups.open(stored.groupId);
    const result = await draft?.get(`past:round:${id}`);
    return draft && result ? { result, draft } : null;
  }

  async #load(id: string): Promise<Decision<Loaded>> {
    const found = await this.#read(id);
    if (!found) return NOT_FOUND;
    if (found.draft) {
      const { result, draft } = found;
      const known = result.players.map(({ playerId }) => {
        const member = draft.group.members.find(({ key }) => key === result.keys[playerId]);
        return { name: member?.name ?? null, viewerId: member?.playerId };
      });
      return accept({ ...aliased(result, known), draft });
    }
    const { at, players, listed } = found.result;
    const profiles = await this.#context.profiles.read(
      players.map(({ playerId }) => playerId),
      this.#context.turns.next,
    );
    const known = profiles.map((profile, index): Known => {
      if (players[index]?.erased || isErased(profile, at)) return { name: null };
      return { name: listed ? publicName(profile) : null, viewerId: profile.id };
    });
    return accept(aliased(found.result, known));
  }
}
