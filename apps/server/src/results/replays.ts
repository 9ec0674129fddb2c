// Finished rounds. One is stored with its players' ids and no names, and each viewer is shown what they may see today.

import { message, t, type Message } from "@numberhall/messages";
import { GROUP_LIMITS, LIMITS, type History, type Replay, type ReplayPlayer } from "@numberhall/protocol";
import {
  accept,
  DAY_MS,
  emptyProfile,
  EVERYONE,
  gameNamed,
  isLevel,
  PRACTICE_ID,
  refuse,
  STAND_IN,
  type AnyGame,
  type Audience,
  type Decision,
  type Kind,
} from "@numberhall/rules";
import { maySeeDaily } from "../boards/daily.ts";
import type { GroupDraft } from "../groups/group.ts";
import type { Groups } from "../groups/groups.ts";
import { keptReplayId, roundPart, type GroupRound } from "../groups/history.ts";
import type { Asker } from "../operations/turns.ts";
import type { BaseContext } from "../players/context.ts";
import { isErased, publicName, type StoredProfile } from "../players/profiles.ts";
import { PUPILS_SEE } from "../rooms/domain/policy.ts";
import { replayOf, type FullResult, type Result } from "../rooms/domain/results.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import { fullResultSchema } from "../rooms/domain/stored.ts";
import { readRecord, recordText } from "../store/records.ts";

const NOT_FOUND = refuse("not_found", "error.replay.notFound", { days: LIMITS.replayMs / DAY_MS });
const PLAY_FIRST = refuse("not_found", "error.replay.playFirst");

function unnamed(kind: Kind, number: number): ReplayPlayer {
  let nameMessage: Message = message("rules.replay.player", { number });
  if (isLevel(kind)) nameMessage = message("rules.replay.computer", { level: kind });
  else if (kind === "script") nameMessage = message("rules.replay.script");
  return { name: t(nameMessage), bot: kind !== "person", nameMessage };
}

/** Guests cannot read a group's copy, and a class may have no space for the moves of practice. */
function hasTwoCopies({ hasGuests, challenge }: GroupRound["origin"]): boolean {
  return hasGuests ?? challenge?.id === PRACTICE_ID;
}

/** A stored round, with what is known today of its players and of the group that keeps it. */
interface Copy {
  readonly result: FullResult;
  readonly group?: GroupDraft;
  /** By id, the profiles of those who played and have not been erased since. */
  readonly profiles: ReadonlyMap<string, StoredProfile>;
}

interface Context extends BaseContext {
  readonly groups: Groups;
}

export class Replays {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async put({ origin, ...result }: FullResult): Promise<void> {
    if (!origin || hasTwoCopies(origin))
      await this.#context.store.boards.putReplay(result.id, recordText(result), result.at + LIMITS.replayMs);
    if (origin) await this.putInGroup({ ...result, origin });
  }

  /** Among the replays, a group's round leaves only that group's id. */
  async putInGroup(round: GroupRound): Promise<void> {
    const [{ store, groups }, { groupId }] = [this.#context, round.origin];
    const id = hasTwoCopies(round.origin) ? keptReplayId(round.id) : round.id;
    if (await groups.addRound(round))
      await store.boards.putReplay(id, recordText({ groupId }), round.at + GROUP_LIMITS.keptMs);
  }

  /** A room's round with its players' real ids, for its host. Null once the replay has expired. */
  async wholeOf({ unrecorded }: RoomState, { replayId }: Result): Promise<FullResult | null> {
    const waiting = unrecorded.find(({ id }) => id === replayId);
    if (waiting && "replay" in waiting) return waiting;
    return (replayId !== undefined && (await this.#read(replayId, replayId))?.result) || null;
  }

  /** A result is final, and so in a history, before its round is over and has a replay. */
  async markAvailable(history: History): Promise<History> {
    const stored = await this.#context.store.boards.hasReplays(
      history.recent.map(({ replayId }) => replayId),
    );
    return {
      ...history,
      recent: history.recent.map((round, index) => ({ ...round, hasReplay: stored[index] })),
    };
  }

  async get(id: string, asker: Asker, viewerId = ""): Promise<Decision<Replay>> {
    if (!/^[0-9a-f]{32}$/.test(id)) return NOT_FOUND;
    const copies = await this.#context.turns.share(asker, id, async () => accept(await this.#load(id)));
    if (!copies.ok) return copies;
    for (const copy of copies.value) {
      if (await this.#wouldSpoil(copy, viewerId)) return PLAY_FIRST;
      const sees = this.#visibleTo(copy, viewerId);
      const replay = sees && this.#show(copy, { ...sees, viewerId });
      if (replay) return accept(replay);
    }
    return NOT_FOUND;
  }

  async #wouldSpoil({ result: { dailyDay }, profiles: played }: Copy, viewerId: string): Promise<boolean> {
    if (dailyDay === undefined || played.has(viewerId)) return false;
    const { profiles, calendar } = this.#context;
    return !maySeeDaily(viewerId ? await profiles.get(viewerId) : emptyProfile(""), dailyDay, calendar);
  }

  /** Null for someone who may see nothing of this copy. */
  #visibleTo({ result, group, profiles }: Copy, viewerId: string): Omit<Audience, "viewerId"> | null {
    const [member, own] = [group?.member(viewerId), profiles.get(viewerId)];
    if (group && member) {
      const { sees, isVisitor } = group.policyFor(member);
      // The projector shows a lesson's rounds from their replays. Homework and earlier lessons are not a cover's to see.
      if (isVisitor && (result.at < member.joinedAt || result.origin?.challenge)) return null;
      // Nor are the pupils' levels, which their lanes show.
      if (isVisitor) return result.lanes ? PUPILS_SEE : EVERYONE;
      // The questions of a classmate's homework would show their level.
      return sees.moves === "own" && result.origin?.challenge && !own ? null : sees;
    }
    if (!group && !result.isDiscreet) return EVERYONE;
    // A guest of a class, or a pupil who has been moved from it, still has their own part.
    return own && (!group || own.groups?.some(({ from }) => from?.includes(group.id))) ? PUPILS_SEE : null;
  }

  #nameIn({ result, group, profiles }: Copy, playerId: string, { viewerId, moves }: Audience): string | null {
    const [profile, member] = [profiles.get(playerId), group?.member(playerId)];
    if (!profile || (moves === "own" && playerId !== viewerId)) return null;
    if (!group) return result.listed ? publicName(profile, this.#context.words.current) : null;
    return member && profile.hiddenAt === undefined ? group.nameOf(member) : null;
  }

  #show(copy: Copy, audience: Audience): Replay | null {
    const { id, at, players: played, isProofPrivate } = copy.result;
    const kinds = new Map(played.map(({ playerId, kind }) => [playerId, kind]));
    const players: Replay["players"] = { [STAND_IN.id]: unnamed(STAND_IN.kind, 0) };
    const aliases = new Map([[STAND_IN.id, STAND_IN.id]]);
    const aliasOf = (playerId: string): string => {
      const known = aliases.get(playerId);
      if (known) return known;
      const [number, kind = "person"] = [aliases.size, kinds.get(playerId)];
      const name = kind === "person" ? this.#nameIn(copy, playerId, audience) : null;
      players[`p${number}`] = name === null ? unnamed(kind, number) : { name, bot: false };
      aliases.set(playerId, `p${number}`);
      return `p${number}`;
    };
    // For anyone else, a player's number among all who played could tell who they are.
    if (audience.moves === "all") for (const { playerId } of played) aliasOf(playerId);
    const hasPlayed = copy.profiles.has(audience.viewerId);
    const viewerId = hasPlayed ? audience.viewerId : "";
    const [proof, isOutsider] = [hasPlayed || !isProofPrivate, !hasPlayed && !copy.group];
    const show = (replay?: AnyGame["replay"]): AnyGame["replay"] | null =>
      replay
        ? gameNamed(replay.game).showReplay(replay, { ...audience, viewerId, aliasOf, proof, isOutsider })
        : null;
    const levels = new Map(played.map(({ playerId, practised }) => [playerId, practised?.level]));
    const lanes = (audience.moves === "all" ? copy.result.lanes : undefined)?.flatMap(
      ({ playerId, replay }) => {
        const round = show(replay);
        return round ? [{ playerId: aliasOf(playerId), level: levels.get(playerId), round }] : [];
      },
    );
    const round = lanes?.[0]?.round ?? show(replayOf(copy.result, viewerId));
    return (
      round && {
        id,
        at,
        round,
        lanes,
        players,
        you: hasPlayed ? aliasOf(viewerId) : undefined,
        group: copy.group?.id,
      }
    );
  }

  async #read(storedId: string, id: string): Promise<Omit<Copy, "profiles"> | null> {
    const text = await this.#context.store.boards.replay(storedId);
    if (text === null) return null;
    const stored = readRecord("replay", text);
    if (!("groupId" in stored)) return { result: fullResultSchema.parse(stored) };
    const group = await this.#context.groups.records.open(String(stored.groupId));
    const result = await group.get(roundPart(id));
    return result ? { result, group } : null;
  }

  /** A group's copy comes first, since it shows its members more. */
  async #load(id: string): Promise<Copy[]> {
    const { profiles, turns } = this.#context;
    const copies: Copy[] = [];
    for (const found of await Promise.all([this.#read(keptReplayId(id), id), this.#read(id, id)])) {
      if (!found) continue;
      const { at, players } = found.result;
      const ids = players.flatMap(({ playerId, erased }) => (erased ? [] : [playerId]));
      const known = (await profiles.read(ids, turns.next)).filter((profile) => !isErased(profile, at));
      copies.push({ ...found, profiles: new Map(known.map((profile) => [profile.id, profile])) });
    }
    return copies;
  }
}
