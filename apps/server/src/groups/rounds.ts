// A group keeps its own rounds, for longer than a public replay lasts. They go when it does.

import { GROUP_LIMITS } from "@numberhall/protocol";
import type { Calendar, RoundFinish } from "@numberhall/rules";
import type { FullResult } from "../rooms/domain/results.ts";
import { addToTry } from "./challenges.ts";
import { addToProgress } from "./progress.ts";
import type { GroupDraft } from "./records.ts";
import { isPupilIn, type GroupRound } from "./state.ts";

/** In characters. A school year of a class of 30 takes about an eighth of it. */
const HISTORY_SIZE = 64_000_000;
const FORGOTTEN_AT_ONCE = 500;

/** Forgets some of the oldest rounds, if they are too old or the history is too large. */
export async function forgetOldRounds(draft: GroupDraft): Promise<void> {
  const history = await draft.get("history");
  if (!history) return;
  let { first, size } = history;
  for (; first < Math.min(history.next, history.first + FORGOTTEN_AT_ONCE); first++) {
    const oldest = await draft.get(`past:order:${first}`);
    if (oldest && size <= HISTORY_SIZE && oldest.at + GROUP_LIMITS.keptMs > Date.now()) break;
    draft.put(`past:order:${first}`, undefined);
    if (oldest) draft.put(`past:round:${oldest.replayId}`, undefined);
    size -= oldest?.size ?? 0;
  }
  if (first > history.first) draft.put("history", { ...history, first, size });
}

async function keep(draft: GroupDraft, round: GroupRound): Promise<void> {
  if (await draft.get(`past:round:${round.id}`)) return;
  const { first = 0, next = 0, size = 0 } = (await draft.get("history")) ?? {};
  const entry = { replayId: round.id, at: round.at, size: JSON.stringify(round).length };
  draft.put(`past:round:${round.id}`, round);
  draft.put(`past:order:${next}`, entry);
  draft.put("history", { first, next: next + 1, size: size + entry.size });
  await forgetOldRounds(draft);
}

/** Each part has no effect the second time, so a round counts once even after a restore. */
export async function addRound(draft: GroupDraft, result: FullResult, calendar: Calendar): Promise<void> {
  const { group } = draft;
  if (!result.origin || group.deleted) return;
  const { game, lesson, challenge } = result.origin;
  const byPlayer = new Map(result.players.map((player) => [player.playerId, player]));
  const members = group.members.filter(
    ({ playerId }) => byPlayer.has(playerId) && !byPlayer.get(playerId)?.erased,
  );
  await keep(draft, {
    ...result,
    keys: Object.fromEntries(members.map(({ playerId, key }) => [playerId, key])),
  });

  const finishes = members.flatMap((member) => {
    const finish = byPlayer.get(member.playerId);
    return finish?.outcome ? [{ member, finish: finish as RoundFinish }] : [];
  });
  if (challenge)
    for (const { member, finish } of finishes)
      await addToTry(draft, member, challenge.id, challenge.round, finish);
  const about = { replayId: result.id, at: result.at, game, lesson, homework: challenge?.title };
  const rounds = finishes
    .filter(({ member }) => isPupilIn(group, member))
    .map(({ member: { key }, finish: { outcome, moves, accuracy, wasted, habit } }) => ({
      key,
      round: { ...about, outcome, moves, accuracy, wasted, habit },
    }));
  await addToProgress(draft, calendar.dayAt(result.at), rounds);
}
