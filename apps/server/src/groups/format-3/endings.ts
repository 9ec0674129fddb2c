// Format 2 kept a round that was given up like one that was played out, and only five of a match's winners.
// The rounds themselves say what happened.
import type { GroupMatch, PupilRound } from "@numberhall/protocol";
import { isLevel, type Finish, type Incomplete } from "@numberhall/rules";
import { NO_WORDS } from "../../players/names.ts";
import { changeTry } from "../challenges.ts";
import { withTopics, type SortedRounds } from "../earlier-rounds.ts";
import { GroupDraft } from "../group.ts";
import { EXTENT } from "../extent.ts";
import { roundPart } from "../history.ts";
import { rowsPart, totalsOf, weeksPart } from "../weeks.ts";
import { MATCHES } from "../season.ts";
import { commit, GROUP_AS_IT_IS, oldPart, type Findings, type OldMember, type Upgrade } from "./old-group.ts";

type Ended = Partial<Pick<Finish, "outcome" | "moves" | "cutShort">>;

function incompleteIn({ outcome, moves, cutShort }: Ended): Incomplete | undefined {
  if (!cutShort) return outcome === "unfinished" ? "interrupted" : undefined;
  if (cutShort === "removed" || (cutShort === "stopped" && outcome !== "lost")) return "interrupted";
  return moves === 0 ? "unplayed" : "abandoned";
}

/** Moves a pupil's weeks from under their key to under their id, and works each out again with its topics. */
export async function upgradeWeeks(
  upgrade: Upgrade,
  { key, playerId }: OldMember,
  known: SortedRounds,
): Promise<void> {
  const step = await new GroupDraft(upgrade.store.records, upgrade.draft.id, NO_WORDS).open([
    GROUP_AS_IT_IS,
    EXTENT,
  ]);
  const oldWeeks = oldPart<{ week: number }[]>(`weeks:${key}`);
  const weeks = [];
  for (const { week } of (await step.get(oldWeeks)) ?? []) {
    const oldRows = oldPart<PupilRound[]>(`past:week:${key}:${week}`);
    const rows = [];
    for (const row of (await step.get(oldRows)) ?? []) {
      const round = row.outcome === "won" ? undefined : await step.get(roundPart(row.replayId));
      const cutShort = round?.players.find((each) => each.playerId === playerId)?.cutShort;
      rows.push({ ...row, cutShort, incomplete: incompleteIn({ ...row, cutShort }) });
    }
    step.delete(oldRows);
    const sorted = await withTopics(step, playerId, rows, known);
    step.put(rowsPart(playerId, { week }), sorted);
    weeks.push(totalsOf(week, sorted));
  }
  if (weeks.length === 0) return;
  step.delete(oldWeeks);
  step.put(weeksPart(playerId), weeks);
  await commit(upgrade, step);
}

/** Call it once the tries and the matches are under player ids. */
export async function upgradeEndings({ draft }: Upgrade, { givenUp }: Findings): Promise<void> {
  for (const { playerId, id, round, expired } of givenUp)
    await changeTry(draft, playerId, id, (own) => {
      // A round that ended with its room can be played again, if the challenge is reopened.
      if (expired && own.rounds.length === round)
        return {
          ...own,
          rounds: own.rounds.slice(0, -1),
          next: own.rounds.at(-1)?.moves ? "expired" : undefined,
        };
      const rounds = own.rounds.map((each, index) =>
        index === round - 1 ? { ...each, abandoned: true } : each,
      );
      return rounds.length >= round && { ...own, rounds };
    });
  const matches = [];
  for (const match of (await draft.get(oldPart<GroupMatch[]>(MATCHES.name))) ?? []) {
    const [first, totals] = [
      match.standings.filter(({ place, points }) => place === 1 && points > 0),
      new Map<string, number>(),
    ];
    const mayBeMore = first.length === match.standings.length && match.players > first.length;
    const rounds = mayBeMore
      ? await draft.getAll(match.rounds.map(({ replayId }) => roundPart(replayId)))
      : [];
    for (const { playerId, kind, points = 0 } of rounds.flatMap((round) => round?.players ?? []))
      if (!isLevel(kind)) totals.set(playerId, (totals.get(playerId) ?? 0) + points);
    const level = [...totals.values()].filter((points) => points === first[0]?.points);
    matches.push({ ...match, winners: Math.max(first.length, level.length) });
  }
  draft.put(MATCHES, matches);
}
