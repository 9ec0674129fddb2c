import { LIMITS } from "@numberhall/protocol";
import { rivalIn, withDuel, withScore } from "@numberhall/rules";
import type { Monitor } from "../operations/monitor.ts";
import type { Score, Unrecorded } from "../rooms/domain/results.ts";
import type { Profiles, StoredProfile } from "../players/profiles.ts";
import type { Replays } from "./replays.ts";

/** How many players' results are on their way to the store at once. */
const AT_ONCE = 64;

function isErased(profile: StoredProfile, at: number): boolean {
  return (profile.erasedAt ?? -Infinity) >= at;
}

function withResult(profile: StoredProfile, { score, at, replayId, named }: Score): StoredProfile {
  const scored = withScore(profile, score, at, replayId);
  return named && named.at >= (profile.namedAt ?? 0)
    ? { ...scored, name: named.name, namedAt: named.at }
    : scored;
}

function recordScore(profiles: Profiles, result: Score): Promise<void> {
  const { id, score, at } = result;
  const rivalId = rivalIn(score);
  const change = (before: StoredProfile[]): StoredProfile[] => {
    const [own, rival] = before;
    if (!own || isErased(own, at)) return before;
    const scored = withResult(own, result);
    if (!rival) return [scored];
    return isErased(rival, at) ? [scored, rival] : withDuel(scored, rival, score, at);
  };
  return profiles.change(rivalId === null ? [score.playerId] : [score.playerId, rivalId], change, {
    id,
    until: Date.now() + LIMITS.replayMs,
  });
}

/** Returns the ids of the results that the boards now have. Recording one twice is harmless. */
export async function recordResults(
  profiles: Profiles,
  replays: Replays,
  monitor: Monitor,
  results: readonly Unrecorded[],
): Promise<string[]> {
  // One player's results go in order, because streaks and form depend on it.
  const queues = new Map<string, Unrecorded[]>();
  for (const result of results) {
    const key = "score" in result ? result.score.playerId : result.id;
    queues.set(key, [...(queues.get(key) ?? []), result]);
  }
  const recorded: string[] = [];
  const waiting = queues.values();
  const work = async (): Promise<void> => {
    for (const queue of waiting) {
      try {
        for (const result of queue) {
          await ("score" in result ? recordScore(profiles, result) : replays.put(result));
          recorded.push(result.id);
        }
      } catch (error) {
        monitor.failed(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(AT_ONCE, queues.size) }, work));
  return recorded;
}
