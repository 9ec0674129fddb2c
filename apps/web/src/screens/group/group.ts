// What a group's screens work out from its view, and the ways from there into a room.

import type { Group, GroupMember, GroupRoom, LessonName, Payload } from "@numberhall/protocol";
import { shippedLessons } from "@numberhall/rules";
import { nameText, shownName } from "../../app/names.ts";
import { session } from "../../app/session.svelte.ts";
import { dateText, message, t } from "../../app/text.ts";
import type { Named } from "../../components/players.ts";
import { PARTY } from "../../games/party.ts";
import { DEFAULT_GAME, GAMES } from "../../games/registry.ts";
import { arrive, type Entry } from "../home/entrances.ts";

const WINNERS_NAMED = 5;

/** Someone who covers a class is not on its list, and may still be in charge of its room. */
function withCover({ members, cover }: Group): GroupMember[] {
  return [...members, ...(cover?.holders ?? [])];
}

/** Whether the viewer is a class's teacher, or covers for one. */
export function runsLessons({ lessons }: Group): boolean {
  return lessons !== undefined;
}

/** Namesakes are numbered in order of joining, as in a room. */
export function memberIn(group: Group, id = ""): Named {
  const members = withCover(group);
  const name = members.find(({ playerId }) => playerId === id)?.name;
  const before = members.filter((other) => other.name === name).findIndex(({ playerId }) => playerId === id);
  return {
    id,
    name: nameText(name ?? t("page.group.formerMember")),
    tag: before > 0 ? before + 1 : undefined,
    bot: false,
  };
}

export function lessonTitle({ id, title }: LessonName): string {
  return title ?? t(shippedLessons().find((each) => each.id === id)?.title ?? message("page.lessons.title"));
}

/** What a room, a match or a round is called. */
export function titleOf({
  lesson,
  party,
  game,
}: Partial<Pick<GroupRoom, "lesson" | "party" | "game">>): string {
  return lesson ? lessonTitle(lesson) : t(party || !game ? PARTY.title : GAMES[game].title);
}

export function isHosted(group: Group, { code, hostId }: GroupRoom): boolean {
  return withCover(group).some(({ playerId, room }) => playerId === hostId && room === code);
}

/** Pupils are offered the latest room, and an earlier one only while a teacher is in it. */
export function roomsFor(group: Group): GroupRoom[] {
  const isTaught = ({ code }: GroupRoom): boolean =>
    [...group.members.filter(({ owner }) => owner), ...(group.cover?.holders ?? [])].some(
      ({ room }) => room === code,
    );
  return group.rooms.filter((room, index) => group.you.may.includes("host") || index === 0 || isTaught(room));
}

export function whenText(at: number): string {
  return dateText(at, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** A teacher comes to watch. */
function joinFields(group: Group): Pick<Payload<"room:create">, "name" | "as"> {
  return { name: group.you.name, as: runsLessons(group) ? "spectator" : undefined };
}

export async function joinRoom(group: Group, code: string): Promise<Entry> {
  return arrive(await session.ask("room:join", { code, ...joinFields(group) }));
}

export async function openRoom(group: Group, lesson?: string): Promise<Entry> {
  const forClass = {
    settings: DEFAULT_GAME.classroom?.on.settings,
    options: { reactions: false, advance: "host" },
  } as const;
  const setup = runsLessons(group) ? forClass : { options: { party: true } };
  return arrive(
    await session.ask("room:create", {
      ...joinFields(group),
      ...setup,
      game: DEFAULT_GAME.name,
      group: group.id,
      lesson,
    }),
  );
}

export async function startChallenge(group: Group, id: string): Promise<Entry> {
  return arrive(await session.ask("challenge:start", { id, name: group.you.name }));
}

/** The names of a few winners, or how many they were. */
export function winnerNames(
  group: Group,
  ids: readonly (string | undefined)[],
  count = ids.length,
): string[] {
  if (count > Math.min(ids.length, WINNERS_NAMED)) return [t("page.group.many", { count, kind: group.kind })];
  return ids.map((id) => shownName(memberIn(group, id)));
}
