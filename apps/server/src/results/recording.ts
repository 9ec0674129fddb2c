import { message } from "@numberhall/messages";
import { LIMITS } from "@numberhall/protocol";
import {
  accept,
  DAILY_ID,
  DAILY_ROUNDS,
  duelRemark,
  NO_DAILIES,
  playedRound,
  pointsOf,
  rivalIn,
  usesUpRound,
  withBest,
  withDailyRound,
  withDuel,
  withScore,
  withUnrankedDaily,
  type Calendar,
  type DailyRecord,
} from "@numberhall/rules";
import { beginTry } from "../groups/challenges.ts";
import type { Groups } from "../groups/groups.ts";
import { shareSeen } from "../groups/rooms.ts";
import { addMatch } from "../groups/season.ts";
import type { BaseContext } from "../players/context.ts";
import { nameFor, type WordLists } from "../players/names.ts";
import { isErased, isPupil, withRoom, type StoredProfile } from "../players/profiles.ts";
import type { FullResult, Recorded, Score, Unrecorded } from "../rooms/domain/results.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import type { Replays } from "./replays.ts";
import { tellLevels } from "../groups/room-levels.ts";

/** How many players' results are on their way to the store at once. */
const AT_ONCE = 64;

interface Recorder extends BaseContext {
  readonly replays: Replays;
  readonly groups: Groups;
  readonly rooms: Rooms;
}

function withDaily(
  record: DailyRecord,
  { score, replayId, challenge }: Score & Required<Pick<Score, "challenge">>,
  { excusedDays }: Calendar,
): DailyRecord {
  const { day, round, unrankedAfter } = challenge;
  if (unrankedAfter === undefined)
    return withDailyRound(record, { ...challenge, replayId }, score, excusedDays);
  if (round < DAILY_ROUNDS || !usesUpRound(score)) return record;
  return withUnrankedDaily(record, day, unrankedAfter + pointsOf(playedRound(score)));
}

function withResult(
  profile: StoredProfile,
  result: Score,
  calendar: Calendar,
  words: WordLists,
): StoredProfile {
  const { score, at, replayId, named, challenge } = result;
  let scored = withScore(profile, score, at, replayId, calendar.dayAt(at));
  if (challenge?.id === DAILY_ID)
    scored = { ...scored, daily: withDaily(scored.daily ?? NO_DAILIES, { ...result, challenge }, calendar) };
  if (result.level) scored = { ...scored, bests: withBest(scored.bests, score.game, result.level, score) };
  if (!named || named.at < (profile.namedAt ?? 0)) return scored;
  const name = nameFor("public", { playerId: profile.id, isPupil: isPupil(profile) }, named.name, words);
  return name === null ? scored : { ...scored, name, namedAt: named.at };
}

/** Adds to `recorded` what the room should hear about it. */
async function recordScore(
  { profiles, calendar, groups, words }: Recorder,
  code: string,
  result: Score,
  recorded: Recorded,
): Promise<void> {
  const { id, score, at, replayId, joinedAt = at, rivalJoinedAt = at } = result;
  const rivalId = rivalIn(score);
  let remarks: Recorded["remarks"] = [];
  let inGroups: StoredProfile[] = [];
  const change = (before: StoredProfile[]): StoredProfile[] => {
    inGroups = before.filter((profile) => profile.groups);
    const [own, rival] = before;
    remarks = [];
    if (!own) return before;
    if (isErased(own, joinedAt)) {
      recorded.erased.push({ id: own.id, at: own.erasedAt ?? at });
      if (rival) recorded.remarks.push({ id: rival.id, replayId, message: message("rules.rivalErased") });
      return before;
    }
    const scored = withRoom(withResult(own, result, calendar, words.current), code);
    if (!rival) return [scored];
    if (isErased(rival, rivalJoinedAt)) {
      remarks = [{ id: own.id, replayId, message: message("rules.rivalErased") }];
      return [scored, rival];
    }
    const after = withDuel(scored, rival, score, calendar.dayAt(at));
    remarks = after.flatMap((profile, index) => {
      const remark = duelRemark(score, index === 0 ? own : rival, profile);
      return remark ? [{ id: profile.id, replayId, message: remark }] : [];
    });
    return after;
  };
  const ids = rivalId === null ? [score.playerId] : [score.playerId, rivalId];
  // A score that was stored before has already changed these profiles, so its remarks would be wrong now.
  if (await profiles.change(ids, change, { id, until: Date.now() + LIMITS.replayMs }))
    recorded.remarks.push(...remarks);
  for (const { id: playerId, groups: links = [] } of inGroups)
    await groups.publishRankings(
      playerId,
      links.map((link) => link.id),
    );
}

/** One player's results go in order, because streaks and form depend on it. So do a group's, for its tries and its list of matches. */
function queueOf(result: Unrecorded): string {
  if ("score" in result) return result.score.playerId;
  return "replay" in result ? (result.origin?.groupId ?? result.id) : result.groupId;
}

async function recordRound(
  { replays, groups, rooms }: Recorder,
  code: string,
  round: FullResult,
): Promise<void> {
  const { groupId, seen: ids = [] } = round.origin ?? {};
  // This goes first, so that whoever finds the round in the group can rely on its prompts being there too.
  if (groupId) await shareSeen(groups.records, rooms, { groupId, code, ids });
  await replays.put(round);
  // The room is told before it hears that the round is stored, since it may then deal the next by itself.
  if (round.origin?.lesson ?? round.origin?.challenge) await tellLevels(groups.records, rooms, code);
}

function recordOne(
  recorder: Recorder,
  code: string,
  result: Unrecorded,
  recorded: Recorded,
): Promise<unknown> {
  if ("score" in result) return recordScore(recorder, code, result, recorded);
  if ("replay" in result) return recordRound(recorder, code, result);
  return recorder.groups.records.change(result.groupId, async (draft) =>
    accept(await ("challenge" in result ? beginTry(draft, result) : addMatch(draft, result))),
  );
}

/** Stores a room's results outside it. Recording one twice is harmless. */
export async function recordResults(
  recorder: Recorder,
  code: string,
  results: readonly Unrecorded[],
): Promise<Recorded> {
  const queues = new Map<string, Unrecorded[]>();
  for (const result of results) {
    const key = queueOf(result);
    queues.set(key, [...(queues.get(key) ?? []), result]);
  }
  const recorded: Recorded = { ids: [], remarks: [], erased: [] };
  const waiting = queues.values();
  const work = async (): Promise<void> => {
    for (const queue of waiting) {
      try {
        for (const result of queue) {
          await recordOne(recorder, code, result, recorded);
          recorded.ids.push(result.id);
        }
      } catch (error) {
        recorder.monitor.failed(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(AT_ONCE, queues.size) }, work));
  return recorded;
}
