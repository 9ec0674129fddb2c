// Format 2 keeps results as facts, keeps each game's records apart in a profile, and stores no English.
// The shapes and sentences of format 1 are written out here, because today's code no longer knows them.

import type { Migration } from "./migration.ts";

interface Member {
  id: string;
  name: string;
  tag?: number;
  kind: string;
  namedAt: number;
  points: number;
}

interface PastRound {
  finishes: { playerId: string }[];
}

interface Round {
  intro?: string;
}

interface Replay {
  kinds: Record<string, string>;
}

interface Room {
  activeAt: number;
  phase: string;
  members: Member[];
  round: Round | null;
  match: { round: number };
  roundsDealt: number;
  unrecorded: object[];
  pastRounds: PastRound[];
}

const INTROS = {
  "Below zero": "rules.guess.twist.belowZero",
  "The range has moved": "rules.guess.twist.moved",
  "Even numbers only": "rules.guess.twist.even",
  "Every second guess": "rules.guess.twist.warmth",
  "Open board": "rules.guess.twist.open",
  "Hard finale": "rules.guess.twist.finale",
};

function roundOf({ intro, ...round }: Round): object {
  const [, key] = Object.entries(INTROS).find(([opening]) => intro?.startsWith(opening)) ?? [];
  if (!intro || !key) return round;
  const [, min, max] = /between (-?\d+) and (-?\d+)/.exec(intro) ?? [];
  return { ...round, intro: min ? { key, params: { min: Number(min), max: Number(max) } } : { key } };
}

function replayOf({ kinds, ...replay }: Replay): object {
  return { ...replay, players: Object.entries(kinds).map(([playerId, kind]) => ({ playerId, kind })) };
}

/** Format 1 did not keep the names that players had at the time, so their latest ones stand in. */
function resultOf({ finishes, ...round }: PastRound, members: Map<string, Member>): object {
  const players = finishes.map((finish) => {
    const { name = "", tag, kind = "person" } = members.get(finish.playerId) ?? {};
    return { ...finish, kind, name, tag };
  });
  return { ...round, players };
}

function standingsOf({ phase, match, members, pastRounds }: Room): object[] {
  const finished = phase === "results" ? match.round : Math.max(0, match.round - 1);
  const rounds = pastRounds.slice(Math.max(0, pastRounds.length - finished));
  const played = new Set(rounds.flatMap(({ finishes }) => finishes.map(({ playerId }) => playerId)));
  const ranked = members
    .filter(({ id, points }) => played.has(id) || points > 0)
    .sort((a, b) => b.points - a.points);
  return ranked.map(({ id, name, tag, kind, points }) => {
    const place = ranked.findIndex((other) => other.points === points) + 1;
    return { id, name, tag, kind, points, place };
  });
}

export const toFormat2: Migration = {
  to: 2,
  room(stored) {
    const { pastRounds, ...room } = stored as Room;
    const members = new Map(room.members.map((member) => [member.id, member]));
    return {
      ...room,
      members: room.members.map(({ points, ...member }) => ({
        ...member,
        joinedAt: member.namedAt || room.activeAt,
      })),
      round: room.round && roundOf(room.round),
      match: { ...room.match, number: Math.min(room.roundsDealt, 1), standings: standingsOf(stored as Room) },
      unrecorded: room.unrecorded.map((result) => ("kinds" in result ? replayOf(result as Replay) : result)),
      results: pastRounds.map((round) => resultOf(round, members)),
    };
  },
  event(stored) {
    const event = stored as { type: string; round: Round };
    return event.type === "deal" ? { ...event, round: roundOf(event.round) } : event;
  },
  profile(stored) {
    const { spread, best, latestWins, form, rating, versus, ...totals } = stored as Record<string, unknown>;
    return { ...totals, records: { guess: { spread, best, latestWins, form }, sum15: { rating, versus } } };
  },
  replay: (stored) => replayOf(stored as Replay),
};
