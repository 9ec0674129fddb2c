// A group's view is built field by field, so nothing reaches a member unless it is named here.

import {
  PUPILS_SEE,
  type Group as GroupView,
  type GroupChallenge,
  type GroupRoom,
} from "@numberhall/protocol";
import { totalsOf } from "@numberhall/rules";
import type { Lease } from "../rooms/runtime/lease.ts";
import { challengeId, challengesOf, isOpen } from "./challenges.ts";
import type { GroupDraft } from "./records.ts";
import { presentIn } from "./rooms.ts";
import { seasonOf, tableOf } from "./season.ts";
import { inPlaces, isPupilIn, type Member, type SetChallenge } from "./state.ts";

const MATCHES_SHOWN = 10;
const CLOSED_CHALLENGES_SHOWN = 3;
const CHALLENGE_ROWS = 10;
/** A new room is offered for this long even with nobody in it, since its host's phone may be asleep. */
const NEW_ROOM_MS = 10 * 60_000;

/** The latest first. */
export function liveRooms({ presence }: GroupDraft, lease: Lease): GroupRoom[] {
  return Object.entries(presence.rooms)
    .sort(([, a], [, b]) => b.openedAt - a.openedAt)
    .flatMap(([code, room]) => {
      const [{ game, party, lesson, hostId, openedAt }, present] = [room, presentIn(room, lease).length];
      const isNew = hostId !== "" && !room.hasBegun && openedAt + NEW_ROOM_MS > Date.now();
      return present > 0 || isNew ? [{ code, game, party, lesson, hostId, present }] : [];
    });
}

async function challengeViews(
  draft: GroupDraft,
  challenge: SetChallenge,
): Promise<(viewer: Member, rows: number) => GroupChallenge> {
  const { members } = draft.group;
  const { title, closesAt, rounds, number } = challenge;
  const tries = (await draft.get(`tries:${number}`)) ?? {};
  const begun = members.flatMap(({ key, playerId }) => {
    const own = tries[key];
    return own ? [{ playerId, played: own.rounds.length, ...totalsOf(own) }] : [];
  });
  const standings = inPlaces(begun, (a, b) => b.score - a.score || a.timeMs - b.timeMs).map(
    ({ timeMs, ...row }) => row,
  );
  const shared = {
    id: challengeId(draft.id, challenge),
    title,
    setBy: members.find(({ key }) => key === challenge.setBy)?.playerId,
    closesAt,
    open: isOpen(challenge),
    rounds,
    done: begun.filter(({ played }) => played === rounds.length).length,
  };
  return (viewer, rows) => {
    const own = begun.find(({ playerId }) => playerId === viewer.playerId);
    return {
      ...shared,
      standings: standings.slice(0, rows),
      own: own && { score: own.score, played: own.played },
    };
  };
}

/** Whatever members' views have in common is worked out once. */
export async function viewsOf(draft: GroupDraft, lease: Lease): Promise<(viewer: Member) => GroupView> {
  await draft.getAll(["season", "matches", "challenges", "lessons"]);
  const { id, group, presence } = draft;
  const playerIds = new Map(group.members.map(({ key, playerId }) => [key, playerId]));
  const onPage = new Set(
    Object.entries(presence.pages).flatMap(([server, ids]) => (lease.hasLapsed(server) ? [] : ids)),
  );
  const roomOf = new Map(
    Object.entries(presence.rooms).flatMap(([code, room]) =>
      presentIn(room, lease).map((each) => [each, code] as const),
    ),
  );
  const members = group.members.map(({ playerId, name, owner = false }) => {
    const room = roomOf.get(playerId);
    return { playerId, name, owner, here: onPage.has(playerId) || room !== undefined, room };
  });
  const matches = ((await draft.get("matches")) ?? []).slice(0, MATCHES_SHOWN).map((match) => ({
    ...match,
    standings: match.standings.map(({ key, points, place }) => ({
      playerId: playerIds.get(key),
      points,
      place,
    })),
  }));
  const season = await seasonOf(draft);
  const table = tableOf(group, season).map(({ member, ...row }) => ({ ...row, playerId: member.playerId }));
  const seasons = season.earlier.map(({ number, closedAt, winners }) => ({
    number,
    closedAt,
    winners: winners.flatMap((key) => playerIds.get(key) ?? []),
  }));
  const newest = (await challengesOf(draft)).toReversed();
  const shown = [
    ...newest.filter(isOpen),
    ...newest.filter((each) => !isOpen(each)).slice(0, CLOSED_CHALLENGES_SHOWN),
  ];
  await draft.getAll(shown.map(({ number }) => `tries:${number}` as const));
  const challenges = await Promise.all(shown.map((challenge) => challengeViews(draft, challenge)));
  const [rooms, lessons = []] = [liveRooms(draft, lease), (await draft.get("lessons"))?.list];

  return (viewer) => {
    const [isPupil, teaches] = [isPupilIn(group, viewer), group.kind === "class" && viewer.owner];
    const isViewer = ({ playerId }: { playerId: string }): boolean => playerId === viewer.playerId;
    const withCard = (member: (typeof members)[number], index: number): GroupView["members"][number] => {
      const card = group.members[index]?.card;
      return { ...member, card: card && (card.used ? "used" : "new") };
    };
    return {
      id,
      name: group.name,
      kind: group.kind,
      code: isPupil ? undefined : group.code,
      you: { playerId: viewer.playerId, name: viewer.name, owner: viewer.owner ?? false },
      members: (teaches ? members.map(withCard) : members).map((member) =>
        isViewer(member) ? { ...member, here: true } : member,
      ),
      rooms,
      matches,
      season: {
        number: season.number,
        since: season.since,
        rows: isPupil ? table.slice(0, PUPILS_SEE) : table,
      },
      seasons,
      challenges: challenges.map((viewFor) => viewFor(viewer, isPupil ? PUPILS_SEE : CHALLENGE_ROWS)),
      lessons: teaches ? lessons : undefined,
    };
  };
}
