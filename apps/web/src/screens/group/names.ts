import type { Group, GroupRoom } from "@numberhall/protocol";
import { nameText } from "../../app/names.ts";
import { dateText, t } from "../../app/text.ts";
import { lessonTitle } from "../../components/lesson-title.ts";
import type { Named } from "../../components/players.ts";
import { PARTY } from "../../games/party.ts";
import { GAMES } from "../../games/registry.ts";

/** Namesakes are numbered in order of joining, as in a room. */
export function playerIn({ members }: Group, id = ""): Named {
  const name = members.find(({ playerId }) => playerId === id)?.name;
  const before = members.filter((other) => other.name === name).findIndex(({ playerId }) => playerId === id);
  return {
    id,
    name: nameText(name ?? t("page.group.formerMember")),
    tag: before > 0 ? before + 1 : undefined,
    bot: false,
  };
}

export function roomTitle({ lesson, party, game }: GroupRoom): string {
  return lesson ? lessonTitle(lesson) : t(party ? PARTY.title : GAMES[game].title);
}

export function isHosted({ members }: Group, { code, hostId }: GroupRoom): boolean {
  return members.some(({ playerId, room }) => playerId === hostId && room === code);
}

/** Pupils are offered the latest room, and an earlier one only while a teacher is in it. */
export function roomsFor(group: Group): GroupRoom[] {
  const isTaught = ({ code }: GroupRoom): boolean =>
    group.members.some(({ owner, room }) => owner && room === code);
  return group.rooms.filter((room, index) => organises(group) || index === 0 || isTaught(room));
}

/** Whether they may open rooms and set challenges. */
export function organises({ kind, you }: Group): boolean {
  return kind === "friends" || you.owner;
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
