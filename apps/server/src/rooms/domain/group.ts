// What a room that belongs to a group tells that group.

import type { LessonName } from "@numberhall/protocol";
import { isLevel } from "@numberhall/rules";
import type { FullResult, MatchResult, Result } from "./results.ts";
import type { RoomState } from "./state.ts";

export function lessonName({ lesson }: RoomState): LessonName | undefined {
  return lesson ? { id: lesson.id, title: lesson.title } : undefined;
}

export function resultsOfMatch({ results, match }: RoomState): Result[] {
  return results.filter((result) => result.match?.number === match.number);
}

export function originOf(room: RoomState): FullResult["origin"] {
  const { group, game, challenge, match } = room;
  if (!group) return undefined;
  return {
    groupId: group.id,
    game,
    lesson: lessonName(room),
    challenge: challenge ? { id: challenge.id, title: challenge.title, round: match.round } : undefined,
  };
}

/** The match that has just ended, unless it was a challenge or practice. */
export function matchForGroup(room: RoomState, at: number): MatchResult[] {
  const { group, challenge, options, match } = room;
  const rounds = resultsOfMatch(room).flatMap(({ game, replayId }) => (replayId ? [{ game, replayId }] : []));
  if (!group || challenge || options.practice || !rounds[0]) return [];
  const standings = match.standings
    .filter(({ kind }) => !isLevel(kind))
    .map(({ id, points }) => ({ playerId: id, points }));
  const [id, party] = [`${rounds[0].replayId}-match`, match.kinds && true];
  return [{ id, at, groupId: group.id, lesson: lessonName(room), party, rounds, standings }];
}
