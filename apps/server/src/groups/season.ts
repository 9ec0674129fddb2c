// What a group makes of its matches: the season's table, and who has beaten whom.

import { GROUP_LIMITS, type HeadToHead, type SeasonRow } from "@numberhall/protocol";
import { inPlaces, accept, GAME_NAMES, refuse, type Decision } from "@numberhall/rules";
import { z } from "zod";
import type { MatchResult } from "../rooms/domain/results.ts";
import { part, type Part } from "../store/records.ts";
import { lessonNameSchema, type GroupDraft, type Member } from "./group.ts";

/** For the first three places. Everyone else who played gets one. */
const SEASON_POINTS = [5, 3, 2];
/** More than a view lists, so that a match that is recorded again is recognised. */
const MATCHES_KEPT = 50;
const PLACINGS_KEPT = 5;

const number = z.number();

const season = z.object({
  number: number.default(1),
  since: number.default(0),
  /** By player. */
  rows: z.record(z.string(), z.object({ points: number, played: number, won: number })).default({}),
  earlier: z.array(z.object({ number, closedAt: number, winners: z.array(z.string()) })).default([]),
});

const match = z.object({
  id: z.string(),
  at: number,
  lesson: lessonNameSchema.optional(),
  party: z.boolean().optional(),
  rounds: z.array(z.object({ game: z.enum(GAME_NAMES), replayId: z.string() })),
  players: number,
  winners: number.optional(),
  standings: z.array(z.object({ playerId: z.string().optional(), points: number, place: number })),
});

export const SEASON = part("season", season.prefault({}));
/** Newest first. */
export const MATCHES = part("matches", z.array(match).default([]));

/** By rival. */
function rivalsPart(playerId: string): Part<Record<string, [won: number, drew: number, lost: number]>> {
  return part(`rivals:${playerId}`, z.record(z.string(), z.tuple([number, number, number])).default({}));
}

interface Placing {
  readonly playerId: string;
  readonly points: number;
  readonly place: number;
}

export async function tableOf(draft: GroupDraft): Promise<SeasonRow[]> {
  const { rows } = await draft.get(SEASON);
  const ofMembers = draft.group.members.flatMap(({ playerId }) => {
    const row = rows[playerId];
    return row ? [{ ...row, playerId }] : [];
  });
  return inPlaces(ofMembers, (a, b) => b.points - a.points || b.won - a.won);
}

async function addToSeason(draft: GroupDraft, placings: readonly Placing[]): Promise<void> {
  const before = await draft.get(SEASON);
  const rows = { ...before.rows };
  for (const { playerId, place, points: scored } of placings) {
    const { points = 0, played = 0, won = 0 } = rows[playerId] ?? {};
    const earned = scored > 0 ? (SEASON_POINTS[place - 1] ?? 1) : 1;
    rows[playerId] = {
      points: points + earned,
      played: played + 1,
      won: won + Number(place === 1 && scored > 0),
    };
  }
  draft.put(SEASON, { ...before, rows });
}

async function addToRivals(draft: GroupDraft, placings: readonly Placing[]): Promise<void> {
  await draft.getAll(placings.map(({ playerId }) => rivalsPart(playerId)));
  for (const { playerId, place } of placings) {
    const rivals = { ...draft.peek(rivalsPart(playerId)) };
    for (const rival of placings.filter((other) => other.playerId !== playerId)) {
      const [won, drew, lost] = rivals[rival.playerId] ?? [0, 0, 0];
      rivals[rival.playerId] = [
        won + Number(place < rival.place),
        drew + Number(place === rival.place),
        lost + Number(place > rival.place),
      ];
    }
    draft.put(rivalsPart(playerId), rivals);
  }
}

/** Recording one twice is harmless. A match counts for the season only if it had two people in it, and a move. */
export async function addMatch(
  draft: GroupDraft,
  { groupId, standings, isUnplayed, ...result }: MatchResult,
): Promise<void> {
  const matches = await draft.get(MATCHES);
  if (draft.group.deleted || matches.some(({ id }) => id === result.id)) return;
  // An owner who played on two browsers counts once, in their better place.
  const uncounted = draft.countedIds;
  const placings = inPlaces(standings, (a, b) => b.points - a.points).map((placing) => {
    const playerId = draft.keptAs(placing.playerId);
    return { ...placing, playerId: uncounted.delete(playerId) ? playerId : undefined };
  });
  const winners = placings.filter(({ place, points }) => place === 1 && points > 0).length;
  const kept = { ...result, players: placings.length, winners, standings: placings.slice(0, PLACINGS_KEPT) };
  draft.put(MATCHES, [kept, ...matches].slice(0, MATCHES_KEPT));
  if (placings.length < 2 || isUnplayed) return;
  const counted = placings.filter((placing): placing is Placing => placing.playerId !== undefined);
  await addToSeason(draft, counted);
  await addToRivals(draft, counted);
}

/** Their places in matches stay, as nobody's. */
export async function dropFromSeason(draft: GroupDraft, playerId: string): Promise<void> {
  const [before, matches] = [await draft.get(SEASON), await draft.get(MATCHES)];
  const { [playerId]: own, ...rows } = before.rows;
  const earlier = before.earlier.map((each) => ({
    ...each,
    winners: each.winners.filter((id) => id !== playerId),
  }));
  draft.put(SEASON, { ...before, rows, earlier });
  const nameless = matches.map((each) => ({
    ...each,
    standings: each.standings.map((row) =>
      row.playerId === playerId ? { ...row, playerId: undefined } : row,
    ),
  }));
  draft.put(MATCHES, nameless);
}

/** Takes those who have gone out of one player's head-to-head records. */
export async function dropRivals(
  draft: GroupDraft,
  playerId: string,
  goneIds: readonly string[],
): Promise<void> {
  const all = Object.entries(await draft.get(rivalsPart(playerId)));
  const kept = goneIds.includes(playerId) ? [] : all.filter(([id]) => !goneIds.includes(id));
  if (kept.length === all.length) return;
  if (kept.length > 0) draft.put(rivalsPart(playerId), Object.fromEntries(kept));
  else draft.delete(rivalsPart(playerId));
}

export async function closeSeason(draft: GroupDraft, forget = false): Promise<Decision<void>> {
  const [before, now] = [await draft.get(SEASON), Date.now()];
  const winners = (await tableOf(draft)).flatMap(({ place, playerId }) => (place === 1 ? [playerId] : []));
  if (winners.length === 0) return refuse("wrong_phase", "error.group.emptySeason");
  const oldest = before.earlier[GROUP_LIMITS.seasons - 1];
  if (oldest && !forget)
    return refuse("room_full", "error.group.forgets.season", {
      max: GROUP_LIMITS.seasons,
      number: oldest.number,
    });
  const earlier = [{ number: before.number, closedAt: now, winners }, ...before.earlier].slice(
    0,
    GROUP_LIMITS.seasons,
  );
  return accept(draft.put(SEASON, { number: before.number + 1, since: now, rows: {}, earlier }));
}

/** The most often met come first. */
export async function rivalsOf(draft: GroupDraft, member: Member): Promise<HeadToHead[]> {
  const rivals = await draft.get(rivalsPart(member.playerId));
  const met = ({ won, drew, lost }: HeadToHead): number => won + drew + lost;
  return draft.group.members
    .map(({ playerId }) => {
      const [won, drew, lost] = rivals[playerId] ?? [0, 0, 0];
      return { playerId, won, drew, lost };
    })
    .filter((row) => met(row) > 0)
    .sort((a, b) => met(b) - met(a));
}
