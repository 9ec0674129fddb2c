// What a group makes of its matches: the season's table, and who has beaten whom.

import type { HeadToHead } from "@numberhall/protocol";
import { accept, refuse, type Decision } from "@numberhall/rules";
import type { MatchResult } from "../rooms/domain/results.ts";
import type { GroupDraft } from "./records.ts";
import {
  inPlaces,
  memberIn,
  type Group,
  type Member,
  type Placing,
  type Season,
  type Tally,
} from "./state.ts";

/** For the first three places. Everyone else who played gets one. */
const SEASON_POINTS = [5, 3, 2];
const MATCHES_KEPT = 50;
const SEASONS_KEPT = 20;
const PLACINGS_KEPT = 5;

export async function seasonOf(draft: GroupDraft): Promise<Season> {
  return (await draft.get("season")) ?? { number: 1, since: 0, tallies: {}, earlier: [] };
}

export function tableOf(
  { members }: Group,
  { tallies }: Season,
): (Tally & { member: Member; place: number })[] {
  const rows = members.flatMap((member) => {
    const tally = tallies[member.key];
    return tally ? [{ ...tally, member }] : [];
  });
  return inPlaces(rows, (a, b) => b.points - a.points || b.won - a.won);
}

/** Only members are kept, so that those who come and go cannot make a record grow. */
export function ofMembers<T>({ members }: Group, byKey: Readonly<Record<string, T>> = {}): Record<string, T> {
  return Object.fromEntries(members.flatMap(({ key }) => (byKey[key] ? [[key, byKey[key]]] : [])));
}

async function addToSeason(draft: GroupDraft, placings: readonly Placing[]): Promise<void> {
  const season = await seasonOf(draft);
  const tallies = ofMembers(draft.group, season.tallies);
  for (const { key, place, points: scored } of placings) {
    const { points = 0, played = 0, won = 0 } = tallies[key] ?? {};
    const earned = scored > 0 ? (SEASON_POINTS[place - 1] ?? 1) : 1;
    tallies[key] = {
      points: points + earned,
      played: played + 1,
      won: won + Number(place === 1 && scored > 0),
    };
  }
  draft.put("season", { ...season, tallies });
}

async function addToRivals(draft: GroupDraft, placings: readonly Placing[]): Promise<void> {
  const records = await draft.getAll(placings.map(({ key }) => `rivals:${key}` as const));
  placings.forEach(({ key, place }, index) => {
    const rivals = ofMembers(draft.group, records[index]);
    for (const rival of placings.filter((other) => other.key !== key)) {
      const [won, drew, lost] = rivals[rival.key] ?? [0, 0, 0];
      rivals[rival.key] = [
        won + Number(place < rival.place),
        drew + Number(place === rival.place),
        lost + Number(place > rival.place),
      ];
    }
    draft.put(`rivals:${key}`, rivals);
  });
}

/** Recording one twice is harmless. A match counts for the season only if it had two people in it. */
export async function addMatch(
  draft: GroupDraft,
  { groupId, standings, ...match }: MatchResult,
): Promise<void> {
  const matches = (await draft.get("matches")) ?? [];
  if (matches.some(({ id }) => id === match.id)) return;
  const keyed = standings.map(({ playerId, points }) => ({
    key: memberIn(draft.group, playerId)?.key ?? "",
    points,
  }));
  const placings = inPlaces(keyed, (a, b) => b.points - a.points);
  const kept = { ...match, players: placings.length, standings: placings.slice(0, PLACINGS_KEPT) };
  draft.put("matches", [kept, ...matches].slice(0, MATCHES_KEPT));
  if (placings.length < 2) return;
  const members = placings.filter(({ key }) => key !== "");
  await addToSeason(draft, members);
  await addToRivals(draft, members);
}

export async function closeSeason(draft: GroupDraft): Promise<Decision<void>> {
  const [season, now] = [await seasonOf(draft), Date.now()];
  const winners = tableOf(draft.group, season).flatMap(({ place, member }) =>
    place === 1 ? [member.key] : [],
  );
  if (winners.length === 0) return refuse("wrong_phase", "error.group.emptySeason");
  const earlier = [{ number: season.number, closedAt: now, winners }, ...season.earlier].slice(
    0,
    SEASONS_KEPT,
  );
  return accept(draft.put("season", { number: season.number + 1, since: now, tallies: {}, earlier }));
}

/** The most often met come first. */
export async function rivalsOf(draft: GroupDraft, member: Member): Promise<HeadToHead[]> {
  const rivals = (await draft.get(`rivals:${member.key}`)) ?? {};
  const met = ({ won, drew, lost }: HeadToHead): number => won + drew + lost;
  return draft.group.members
    .map(({ key, playerId }) => {
      const [won, drew, lost] = rivals[key] ?? [0, 0, 0];
      return { playerId, won, drew, lost };
    })
    .filter((row) => met(row) > 0)
    .sort((a, b) => met(b) - met(a));
}
