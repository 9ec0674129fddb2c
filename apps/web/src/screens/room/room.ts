// What the room's screens and the big screen work out from a room's view.

import type { Room } from "@numberhall/protocol";
import { session } from "../../app/session.svelte.ts";
import { t } from "../../app/text.ts";
import { otherPeople, seesEveryone } from "../../components/players.ts";
import { modeInfoOf, modeOf } from "../../games/modes.ts";
import { GAMES, partsOf } from "../../games/registry.ts";
import { titleOf } from "../group/group.ts";

/** What starting a round would mean now. */
export function nextStart({ phase, match, lesson }: Room): "first" | "round" | "rematch" | "again" {
  if (phase === "lobby" && (match.round === 0 || match.over)) return "first";
  if (!match.over) return "round";
  return match.rounds > 1 && !lesson ? "rematch" : "again";
}

/** A class that has finished a lesson is not waiting to play it again. */
export function isLessonOver({ lesson, match, phase }: Room): boolean {
  return lesson !== undefined && match.over && phase === "results";
}

/** What the viewer would give up by leaving or by only watching, if anything. */
export function stakeWarning(room: Room): string | undefined {
  const stake = partsOf(room.game, "play").stake(room);
  return stake ? t("page.room.stake", { stake }) : undefined;
}

/** Someone who sees only their own part of a round has nothing to look back on unless they played. */
export function hasReview(room: Room): boolean {
  return room.you.inRound || seesEveryone(room);
}

/** A host who plays alone has their own review, which says more. */
export function hasReport(room: Room): boolean {
  const others = otherPeople(room, [...room.players, ...(room.formerPlayers ?? [])]);
  return room.you.may.includes("read-results") && GAMES[room.game].graded === true && others.length > 0;
}

/** The name of what a room is about to play. */
export function roomTitle(room: Room): string {
  return room.lesson ? titleOf(room) : t(modeInfoOf(room).title);
}

/** A card's name is on a class's list, and its pupil has a generated one anywhere else. */
export function choosesName({ options, policy, you }: Room): boolean {
  return (
    options.names === "typed" && !policy.followsRoster && !session.hasCard && you.may.includes("rename-self")
  );
}

/** Whether the lobby has too few for a game that the computer can make up. */
export function lacksRival(room: Room): boolean {
  const isOwnChoice =
    room.phase === "lobby" && !room.options.party && !room.lesson && !room.options.classroom;
  return isOwnChoice && room.playerCount < 2 && modeOf(room).solo?.levels[0].bot !== undefined;
}
