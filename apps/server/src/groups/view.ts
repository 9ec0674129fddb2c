// A group's view is built field by field, so nothing reaches a member unless it is named here.

import {
  GROUP_LIMITS,
  type Group as GroupView,
  type GroupChallenge,
  type GroupMember,
  type GroupRoom,
} from "@numberhall/protocol";
import { inPlaces, totalsOf } from "@numberhall/rules";
import type { Lease } from "../rooms/runtime/lease.ts";
import {
  challengeId,
  CHALLENGES,
  challengesFor,
  isOpen,
  markOf,
  triesPart,
  type SetChallenge,
} from "./challenges.ts";
import { EXTENT, storageOf } from "./extent.ts";
import { OWN_CHANGES, PROGRESS_CHANGES, type GroupDraft, type Member } from "./group.ts";
import { roundPart } from "./history.ts";
import { LESSONS, lessonsIn, TEACHING } from "./lessons.ts";
import { presentIn, roomToClose } from "./rooms.ts";
import { MATCHES, SEASON, tableOf } from "./season.ts";

const CLOSED_CHALLENGES_SHOWN = 3;
const CHALLENGE_ROWS = 10;
/** A new room is offered for this long even with nobody in it, since its host's phone may be asleep. */
const NEW_ROOM_MS = 10 * 60_000;

/** The latest first. */
export function liveRooms(draft: GroupDraft, lease: Lease): GroupRoom[] {
  return Object.entries(draft.presence.rooms)
    .sort(([, a], [, b]) => b.openedAt - a.openedAt)
    .flatMap(([code, room]) => {
      const [{ game, party, lesson, isOver, hostId, openedAt }, present] = [
        room,
        presentIn(room, lease).length,
      ];
      const isNew = hostId !== "" && !room.hasBegun && openedAt + NEW_ROOM_MS > Date.now();
      return present > 0 || isNew
        ? [{ code, game, party, lesson, isOver, hostId: draft.keptAs(hostId), present }]
        : [];
    });
}

function challengeViews(
  draft: GroupDraft,
  challenge: SetChallenge,
): (viewer: Member, places: number) => GroupChallenge {
  const { title, closesAt, rounds, playerIds, setBy = "" } = challenge;
  const tries = draft.peek(triesPart(challenge));
  const marks = draft.group.members.flatMap(({ playerId }) => {
    const own = tries[playerId];
    return own ? [{ playerId, ...markOf(own, rounds.length), timeMs: totalsOf(own).timeMs }] : [];
  });
  const standings = inPlaces(
    marks.filter(({ status, played }) => status !== "not-begun" && played > 0),
    (a, b) => b.score - a.score || a.timeMs - b.timeMs,
  ).map(({ playerId, place, score, played }) => ({ playerId, place, score, played }));
  const shared = {
    id: challengeId(draft.id, challenge),
    title,
    setBy: draft.member(setBy)?.playerId,
    closesAt,
    open: isOpen(challenge),
    rounds,
  };
  return (viewer, places) => {
    const own = tries[viewer.playerId];
    // Chosen pupils do not learn of each other.
    const isAlone = playerIds && !draft.policyFor(viewer).may.includes("teach");
    const counted = isAlone ? marks.filter(({ playerId }) => playerId === viewer.playerId) : marks;
    return {
      ...shared,
      playerIds: isAlone ? undefined : playerIds?.filter((id) => draft.member(id)),
      done: counted.filter(({ status }) => status === "done").length,
      begun: counted.filter(({ status }) => status === "begun").length,
      standings: isAlone ? [] : standings.slice(0, Math.min(places, CHALLENGE_ROWS)),
      own: own && { ...markOf(own, rounds.length), midRound: own.next === "open" || undefined },
    };
  };
}

/** Newest first, with the open ones before the others. */
function shownTo(draft: GroupDraft, viewer: Member): SetChallenge[] {
  const newest = challengesFor(draft, viewer).toReversed();
  return [
    ...newest.filter(isOpen),
    ...newest.filter((each) => !isOpen(each)).slice(0, CLOSED_CHALLENGES_SHOWN),
  ];
}

function membersOf(draft: GroupDraft, lease: Lease, listed: readonly Member[]): GroupMember[] {
  const { pages, rooms } = draft.presence;
  const onPage = new Set(
    Object.entries(pages).flatMap(([server, ids]) => (lease.hasLapsed(server) ? [] : ids)),
  );
  const roomOf = new Map(
    Object.entries(rooms).flatMap(([code, room]) => presentIn(room, lease).map((id) => [id, code] as const)),
  );
  return listed.map((member) => {
    const { playerId, deviceIds = [], owner = false, card, calm } = member;
    const ids = [playerId, ...deviceIds];
    const room = ids.map((id) => roomOf.get(id)).find(Boolean);
    const here = room !== undefined || ids.some((id) => onPage.has(id));
    return { playerId, name: draft.nameOf(member), owner, here, room, card, calm: calm ? true : undefined };
  });
}

/** Whatever members' views have in common is worked out once. */
export async function viewsOf(draft: GroupDraft, lease: Lease): Promise<(viewer: Member) => GroupView> {
  await draft.getAll<unknown>([
    SEASON,
    MATCHES,
    CHALLENGES,
    LESSONS,
    TEACHING,
    PROGRESS_CHANGES,
    OWN_CHANGES,
  ]);
  const [{ id, group }, { number, since, earlier }] = [draft, draft.peek(SEASON)];
  const [members, rooms, table] = [
    membersOf(draft, lease, draft.regulars),
    liveRooms(draft, lease),
    await tableOf(draft),
  ];
  const cover = draft.hasCoverRunOut ? undefined : group.cover;
  const holders = membersOf(
    draft,
    lease,
    group.members.filter((member) => draft.policyFor(member).isVisitor),
  );
  const listed = draft.peek(MATCHES).slice(0, GROUP_LIMITS.listedMatches);
  // Rounds go oldest first, so a match has all of its own for as long as it has its first.
  const firstIds = listed.flatMap(({ rounds }) => rounds[0]?.replayId ?? []);
  const sizes = draft.peek(EXTENT).first > 0 ? await draft.sizesOf(firstIds.map(roundPart)) : [];
  const goneIds = new Set(firstIds.filter((_, index) => sizes[index] === 0));
  // Someone who is only invited has a place in the room's matches, which is nobody's until they join.
  const matches = listed.map((match) => ({
    ...match,
    resultOnly: match.rounds.some(({ replayId }) => goneIds.has(replayId)) || undefined,
    standings: match.standings.map((row) => ({
      ...row,
      playerId: draft.member(row.playerId ?? "")?.playerId,
    })),
  }));
  const shownBy = new Map(group.members.map((member) => [member.playerId, shownTo(draft, member)]));
  const shown = [...new Set([...shownBy.values()].flat())];
  await draft.getAll(shown.map(triesPart));
  const closing = roomToClose(draft, lease);
  const storage = {
    ...storageOf(draft.peek(EXTENT)),
    roomToClose: (closing.ok && closing.value) || undefined,
  };
  const challenges = new Map(shown.map((challenge) => [challenge, challengeViews(draft, challenge)]));
  const lessons = (await lessonsIn(draft)).map(({ id, lesson: { title, rounds } }) => ({
    id,
    title,
    rounds,
  }));
  const { age, had } = draft.peek(TEACHING);
  // Before a class noted its lessons, only its latest matches said which it had had.
  const inMatches = draft
    .peek(MATCHES)
    .flatMap(({ lesson, at }) => (lesson ? [[lesson.id, at] as const] : []));
  const lessonsHad = { ...Object.fromEntries(inMatches.toReversed()), ...had };

  return (viewer) => {
    const { may, sees, isCalm, isVisitor, schoolRole } = draft.policyFor(viewer);
    const teaches = may.includes("teach");
    const changes = teaches ? draft.peek(PROGRESS_CHANGES) : (draft.peek(OWN_CHANGES)[viewer.playerId] ?? 0);
    return {
      id,
      name: group.name,
      kind: group.kind,
      code: may.includes("organise") ? group.code : undefined,
      you: {
        playerId: viewer.playerId,
        name: draft.nameOf(viewer),
        owner: viewer.owner ?? false,
        may,
        calm: isCalm,
      },
      calm: group.calm ? true : undefined,
      cover: cover && { until: may.includes("host") ? cover.until : undefined, holders },
      members: members.map((member) => ({
        ...member,
        here: member.here || member.playerId === viewer.playerId,
        card: teaches ? member.card : undefined,
        calm: teaches ? member.calm : undefined,
      })),
      rooms,
      matches: isVisitor
        ? []
        : sees.places > 0
          ? matches
          : matches.map((match) => ({ ...match, winners: undefined, standings: [] })),
      season: { number, since, rows: table.slice(0, sees.places) },
      seasons: sees.places > 0 ? earlier : [],
      challenges: (shownBy.get(viewer.playerId) ?? []).flatMap(
        (each) => challenges.get(each)?.(viewer, sees.places) ?? [],
      ),
      progressChanges: may.includes("track") ? changes : undefined,
      storage: may.includes("organise") ? storage : undefined,
      ...(schoolRole === "teacher" && { lessons, age, lessonsHad }),
    };
  };
}
