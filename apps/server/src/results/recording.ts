import { LIMITS } from "@numberhall/protocol";
import { countsForRating, rateGame, withScore } from "@numberhall/rules";
import type { Monitor } from "../operations/monitor.ts";
import type { Unrecorded, UnrecordedScore } from "../rooms/domain/state.ts";
import type { Profiles, StoredProfile } from "../players/profiles.ts";
import type { Replays } from "./replays.ts";

/** How many players' results are on their way to the store at once. */
const WIDTH = 64;

function isErased(profile: StoredProfile, at: number): boolean {
  return (profile.erasedAt ?? -Infinity) >= at;
}

function withResult(profile: StoredProfile, { score, at, replayId, named }: UnrecordedScore): StoredProfile {
  const scored: StoredProfile = withScore(profile, score, at, replayId);
  return named && named.at >= (profile.namedAt ?? 0)
    ? { ...scored, name: named.name, namedAt: named.at }
    : scored;
}

function recordScore(profiles: Profiles, result: UnrecordedScore): Promise<void> {
  const { id, score, at } = result;
  // Both players report a game. One report moves both ratings, so that they move together.
  const rated =
    score.game === "sum15" && countsForRating(score) && score.playerId < score.rival.id ? score : null;
  const change = (before: StoredProfile[]): StoredProfile[] => {
    const [own, rival] = before;
    if (!own || isErased(own, at)) return before;
    const scored = withResult(own, result);
    if (!rated || !rival) return [scored];
    const ratings = isErased(rival, at) ? null : rateGame(rated, own.rating, rival.rating, at);
    return ratings
      ? [
          { ...scored, rating: ratings[0] },
          { ...rival, rating: ratings[1] },
        ]
      : [scored, rival];
  };
  return profiles.change(rated ? [score.playerId, rated.rival.id] : [score.playerId], change, {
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
  const lanes = new Map<string, Unrecorded[]>();
  for (const result of results) {
    const key = "score" in result ? result.score.playerId : result.id;
    lanes.set(key, [...(lanes.get(key) ?? []), result]);
  }
  const recorded: string[] = [];
  const waiting = lanes.values();
  const work = async (): Promise<void> => {
    for (const lane of waiting) {
      try {
        for (const result of lane) {
          await ("score" in result ? recordScore(profiles, result) : replays.put(result));
          recorded.push(result.id);
        }
      } catch (error) {
        monitor.failed(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(WIDTH, lanes.size) }, work));
  return recorded;
}
