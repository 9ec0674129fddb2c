import type { Player, Room } from "@numberhall/protocol";
import { characterFor, ROBOT, STAND_IN } from "@numberhall/rules";
import { nameText, shownName } from "../app/names.ts";
import { t } from "../app/text.ts";

/** Enough to show someone, whether or not they are still in the room. */
export type Named = Pick<Player, "id" | "name" | "tag" | "bot"> & Partial<Pick<Player, "character">>;

type Roster = Pick<Room, "players" | "formerPlayers" | "spectators" | "phase" | "match">;

export function nameIn(room: Roster, id: string): string {
  return shownName(playerIn(room, id));
}

/** Whoever has this id in a round: a member, someone who has gone, the computer in an odd seat, or someone unlisted. */
export function playerIn(room: Roster, id: string): Player {
  const isThem = (player: Player): boolean => player.id === id;
  const bot = id === STAND_IN.id;
  const player = room.players.find(isThem) ??
    room.formerPlayers?.find(isThem) ??
    room.spectators.find(isThem) ?? {
      id,
      name: bot ? t("page.players.computer") : t("page.players.stranger"),
      character: bot ? ROBOT : characterFor(id),
      bot,
      connected: true,
      points: 0,
    };
  // A finished round keeps the names that it was played under.
  const recorded = room.phase === "results" && room.match.standings.find(({ playerId }) => playerId === id);
  return recorded
    ? { ...player, name: recorded.name, tag: recorded.tag, character: recorded.character }
    : player;
}

/** A class's room has no host from the end of a cover until a teacher comes. */
export function hostNameIn({ hostId, hostName }: Room): string {
  return hostId ? nameText(hostName) : t("page.players.yourTeacher");
}

/** Those in the list who are neither bots nor the viewer. */
export function otherPeople({ you }: Room, list: readonly Player[]): Player[] {
  return list.filter(({ id, level }) => id !== you.id && !level);
}

/** The other people in a room that "Play with anyone" made. While there are any, nobody is in charge. */
export function strangersIn(room: Room): Player[] {
  return room.public ? otherPeople(room, [...room.players, ...room.spectators]) : [];
}

/** In a room that "Play with anyone" made, there is nobody left to play against. */
export function isDeserted({ public: isPublic, players }: Room): boolean {
  return isPublic && players.filter(({ connected }) => connected).length < 2;
}

/** Nobody new can join, so there is no point in showing how to. */
export function isShut({ options }: Room): boolean {
  return options.locked && !options.admitOne;
}

export function seesEveryone({ policy }: Room): boolean {
  return !policy.partial;
}

/** Whether a screen that all can see must say how nobody is doing but the first five. */
export function isDiscreet({ policy }: Pick<Room, "policy">): boolean {
  return policy.placesOnStage !== undefined;
}

/** Calm mode shows no ranking, and a lesson shows none until its answers have been talked over. */
export function hidesRanking({ you, discussion }: Pick<Room, "you" | "discussion">): boolean {
  return you.calm === true || discussion !== undefined;
}

/** A lesson and a challenge give up to 100 a round, and a game's own points beside those would confuse. */
export function countsAccuracy({ lesson, challenge }: Pick<Room, "lesson" | "challenge">): boolean {
  return (lesson ?? challenge) !== undefined;
}

/** Whether a ranking with this many rows may go on beyond what the viewer was sent. */
export function mayBeCut(room: Room, rows: number): boolean {
  return !seesEveryone(room) && rows >= (room.policy.placesShown ?? Infinity);
}
